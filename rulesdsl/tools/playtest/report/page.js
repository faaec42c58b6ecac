for (const heading of document.querySelectorAll("th")) {
  heading.addEventListener("click", () => {
    const column = heading.cellIndex;
    const was = heading.getAttribute("aria-sort");
    const rising = was ? was === "descending" : column === 0;
    for (const other of heading.parentNode.children) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", rising ? "ascending" : "descending");
    const order = (a, b) =>
      column ? parseFloat(a.dataset.value) - parseFloat(b.dataset.value) : a.textContent.localeCompare(b.textContent);
    const body = heading.closest("table").tBodies[0];
    const rows = [...body.rows].sort((a, b) => order(a.cells[column], b.cells[column]) * (rising ? 1 : -1));
    for (const row of rows) body.append(row);
  });
}
