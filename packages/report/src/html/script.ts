/** The page's one script. It is sent as text, so it can use nothing from outside its own body. */
export const SCRIPT: string = `(${explore})()`;

/**
 * Works the filters, and opens what a link leads to. The view is in the URL, as `#PLACE&FILTER=VALUE`, and the folds that
 * are open are in the history's entry, so that a shared link, a reload and Back each show what was there.
 */
function explore(): void {
  const all = <Found extends Element>(selector: string): Found[] => [...document.querySelectorAll<Found>(selector)];
  const fields = all<HTMLInputElement | HTMLSelectElement>(".filters [name]");
  const folds = all<HTMLDetailsElement>("details");
  const rows = all<HTMLElement>(".explorer > details");
  const links = all<HTMLAnchorElement>("a[href^='#']");
  const isBox = (field: Element): field is HTMLInputElement => field.matches("[type=checkbox]");
  const chosen = (): typeof fields => fields.filter((field) => (isBox(field) ? field.checked : field.value));
  const marksOf = (name: string): string | undefined =>
    document.querySelector<HTMLElement>(`[name=${name}] :checked`)?.dataset.mark;
  let place = "";

  function filter(): void {
    // A mark with a dot is one tool's: the number of its column, then that of the value.
    const tool = marksOf("tool");
    const wanted = chosen().flatMap((field) => {
      const mark = isBox(field) ? field.name : marksOf(field.name);
      return mark?.startsWith(".")
        ? `${tool ?? "\\d+"}\\${mark}`
        : field.name === "tool"
          ? `${mark}\\.\\d+`
          : (mark ?? []);
    });
    const patterns = wanted.map((mark) => new RegExp(`(^| )${mark}( |$)`));
    const words = (fields.find(({ name }) => name === "search")?.value ?? "").toLowerCase().split(" ");
    for (const row of rows) {
      const title = row.querySelector("summary > span")?.textContent?.toLowerCase() ?? "";
      row.hidden = !(
        patterns.every((mark) => mark.test(row.dataset.has ?? "")) && words.every((word) => title.includes(word))
      );
    }
    for (const output of all("output"))
      output.textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length} cases`;
  }

  function remember(from: number = -1): void {
    const view = new URLSearchParams(chosen().map(({ name, value }) => [name, value]));
    const open = folds.flatMap((fold, at) => (fold.open ? at : []));
    history.replaceState({ open, from }, "", `#${[place, view.toString()].filter(Boolean).join("&")}`);
  }

  function show(): void {
    const view = new URLSearchParams(location.hash.slice(1));
    const state: { open: number[]; from: number } | null = history.state;
    place = [...view].find(([, value]) => value === "")?.[0] ?? "";
    for (const field of fields) {
      if (isBox(field)) field.checked = view.has(field.name);
      else field.value = view.get(field.name) ?? "";
    }
    filter();
    if (state) {
      // The browser itself goes back to the place that was left.
      const open = new Set(state.open);
      for (const [at, fold] of folds.entries()) fold.open = open.has(at);
      links[state.from]?.focus({ preventScroll: true });
      return;
    }
    const target = document.getElementById(place);
    for (let node = target; node; node = node.parentElement) if (node instanceof HTMLDetailsElement) node.open = true;
    target?.scrollIntoView();
    (target?.querySelector<HTMLElement>(":scope > summary") ?? target)?.focus({ preventScroll: true });
  }

  for (const link of links) if (link.dataset.view) link.hash += `&${link.dataset.view}`;
  for (const form of all<HTMLFormElement>(".filters")) {
    form.hidden = false;
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", () => {
      place = form.parentElement?.id ?? "";
      filter();
      remember();
    });
  }
  addEventListener("click", ({ target }) => {
    const control = target instanceof Element ? target.closest("a, summary") : null;
    const fold = control?.parentElement;
    if (control instanceof HTMLAnchorElement) remember(links.indexOf(control));
    else if (fold instanceof HTMLDetailsElement) {
      if (fold.id) place = fold.open ? "" : fold.id;
      // A fold opens only once its click is over.
      setTimeout(remember);
    }
  });
  addEventListener("popstate", show);
  show();
}
