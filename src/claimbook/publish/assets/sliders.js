(() => {
  const form = document.currentScript.closest("form");
  const inputs = [...form.querySelectorAll("input")];
  const rows = [...form.querySelectorAll("tr")].map((row) => {
    const parts = [...row.querySelectorAll("[data-share]")];
    const shares = parts.map((part) => Number(part.dataset.share));
    return { name: row.cells[0].textContent, cell: row.cells[1], parts, shares };
  });
  // No mix exceeds the largest share, so the bars keep one scale as the weights move.
  const largest = Math.max(...rows.flatMap((row) => row.shares)) || 1;
  const sum = (values) => values.reduce((a, b) => a + b, 0);

  function update() {
    const weights = inputs.map((input) => input.valueAsNumber);
    const total = sum(weights);
    inputs.forEach((input, i) => (input.nextElementSibling.textContent = weights[i].toFixed(2)));
    for (const row of rows) {
      const terms = row.shares.map((share, i) => (total ? (share * weights[i]) / total : 0));
      row.parts.forEach((part, i) => (part.style.width = `${(100 * terms[i]) / largest}%`));
      row.score = sum(terms);
      row.cell.textContent = total ? row.score.toFixed(3) : "–";
    }
    const leaders = [...rows].sort((a, b) => b.score - a.score).slice(0, 2);
    form.querySelector("[role=status]").textContent = total
      ? `Highest: ${leaders.map((row) => `${row.name} (${row.cell.textContent})`).join(", then ")}.`
      : "Every weight is zero. Raise one to see the scores.";
  }

  form.addEventListener("input", update);
  form.addEventListener("reset", () => setTimeout(update)); // the event comes before the values return
  form.addEventListener("submit", (event) => event.preventDefault());
  update();
  form.hidden = false;
})();
