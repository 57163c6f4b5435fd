(() => {
  const form = document.currentScript.closest("form");
  const input = form.querySelector("input");
  const changing = [...form.querySelectorAll("[data-texts]")].map((node) => [node, JSON.parse(node.dataset.texts)]);

  function update() {
    for (const [node, texts] of changing) node.textContent = texts[input.valueAsNumber];
    form.style.setProperty("--along", `${(100 * input.valueAsNumber) / Number(input.max)}%`);
    input.setAttribute("aria-valuetext", form.querySelector(".at").textContent);
  }

  form.addEventListener("input", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  update();
  form.hidden = false;
})();
