(() => {
  const finder = document.currentScript.previousElementSibling;
  const form = finder.querySelector("form");
  const fields = [...form.querySelectorAll("[name]")];
  const selects = fields.filter((field) => field.tagName === "SELECT");
  const plain = (text) => text.toLowerCase().replaceAll("’", "'").replaceAll("−", "-");
  const rows = [...finder.querySelectorAll("tbody tr")].map((row) => ({
    row,
    text: plain([...row.cells].map((cell) => cell.textContent).join(" ")),
  }));

  const matches = (value, { name, value: wanted }) =>
    name === "kind" && wanted === "published" ? value !== "finding" : value === wanted;

  function update() {
    const words = plain(form.elements.words.value).split(/\s+/);
    let count = 0;
    for (const { row, text } of rows) {
      const chosen = selects.every((select) => !select.value || matches(row.dataset[select.name], select));
      row.hidden = !(chosen && words.every((word) => text.includes(word)));
      count += !row.hidden;
    }
    finder.querySelector("[role=status]").textContent = `${count} of ${rows.length} entries.`;
  }

  // The address keeps the choice, so that it can be shared, and is there on coming back from a card.
  function choose() {
    update();
    const address = new URL(location);
    address.search = new URLSearchParams(fields.filter((field) => field.value).map((field) => [field.name, field.value]));
    history.replaceState(null, "", address);
  }

  const asked = new URLSearchParams(location.search);
  for (const field of fields) field.value = asked.get(field.name) ?? "";
  for (const select of selects) select.selectedIndex = Math.max(select.selectedIndex, 0);
  form.addEventListener("input", choose);
  form.addEventListener("reset", () => setTimeout(choose)); // the event comes before the values return
  form.addEventListener("submit", (event) => event.preventDefault());
  update();
  form.hidden = false;
})();
