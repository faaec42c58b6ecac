"""A designer's own tests. Lint needs only `reader`, which builds no engine; `runner` plays them."""
