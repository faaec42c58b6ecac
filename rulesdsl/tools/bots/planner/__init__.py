"""The planner bot: its goals, its route plan, and each of its choices."""
