// Shows a diagram in a <figure>, with zoom, dragging and a key. A click on a flow in it calls `onOpen` with its file.
class Viewer {
  static SMALLEST_READABLE = 0.7;
  static ZOOM_STEP = 1.3;
  static LARGEST = 4;
  static TONES = {
    current: "current step",
    failing: "failing path",
    taken: "taken",
    missed: "not reached",
    infeasible: "can never be taken",
    traffic: "conversations that went this way",
  };
  static KINDS = {
    guard: "guard", requires: "requirement", ask: "question", confirm: "confirmation", say: "reply", action: "action",
    effect: "effect", set: "sets slots", loop: "loop", decide: "branch", call: "call", link: "link", wait: "waits",
    jump: "signpost", broken: "error", flow: "flow", pattern: "pattern",
  };

  #frame = Viewer.#element("div", { className: "frame", tabIndex: 0 });
  #tones = Viewer.#element("span", { className: "tones" });
  #key = Viewer.#element("div", { className: "key", hidden: true });
  // The zoom that the reader chose. Without one, it suits the frame.
  #chosen = null;
  // What to do once the frame has a size, which it lacks while it is hidden.
  #onShown = null;

  constructor(figure, onOpen = () => {}) {
    const button = (text, ariaLabel, onclick) => Viewer.#element("button", { ariaLabel, onclick }, text);
    const bar = Viewer.#element(
      "div",
      { className: "bar" },
      this.#tones,
      button("Key", "Key", () => (this.#key.hidden = !this.#key.hidden)),
      button("−", "Zoom out", () => this.#zoom(this.#scale / Viewer.ZOOM_STEP)),
      button("Fit", "Fit", () => this.#zoom(this.#fitting)),
      button("+", "Zoom in", () => this.#zoom(this.#scale * Viewer.ZOOM_STEP)),
    );
    this.#frame.append(...figure.children);
    figure.classList.add("viewer");
    figure.append(this.#frame, this.#key, bar);
    this.#listen(onOpen);
    new ResizeObserver(() => this.#layOut()).observe(figure);
  }

  get svg() {
    return this.#frame.firstElementChild;
  }

  get place() {
    return { zoom: this.#chosen, left: this.#frame.scrollLeft, top: this.#frame.scrollTop };
  }

  // Goes back to `place`, and then brings the first of the `focus` selectors that matches into view.
  // The markup is an SVG that Graphviz wrote, with every label escaped.
  show({ markup, place, focus = [] }) {
    if (markup) this.#frame.innerHTML = markup;
    this.#chosen = place?.zoom ?? null;
    this.#writeKey();
    this.#onShown = () => {
      this.#frame.scrollTo(place?.left ?? 0, place?.top ?? 0);
      this.reveal(focus.map((selector) => this.svg.querySelector(selector)).find(Boolean));
    };
    this.#layOut();
  }

  // Scrolls the frame alone, and only if it must.
  reveal(node) {
    if (!node) return;
    const [box, frame] = [node.getBoundingClientRect(), this.#frame.getBoundingClientRect()];
    const shift = (from, to) =>
      box[from] < frame[from] || box[to] > frame[to] ? (box[from] + box[to] - frame[from] - frame[to]) / 2 : 0;
    this.#frame.scrollBy(shift("left", "right"), shift("top", "bottom"));
  }

  get #scale() {
    return this.svg.clientWidth / this.svg.width.baseVal.value;
  }

  get #fitting() {
    const [frame, { width, height }] = [this.#frame, this.svg];
    return 0.98 * Math.min(frame.offsetWidth / width.baseVal.value, frame.offsetHeight / height.baseVal.value);
  }

  #layOut() {
    if (!this.svg || !this.#frame.clientWidth) return;
    const natural = this.svg.width.baseVal.value;
    const scale = this.#chosen ?? Math.max(Viewer.SMALLEST_READABLE, Math.min(1, this.#frame.clientWidth / natural));
    Object.assign(this.svg.style, { width: `${natural * scale}px`, height: "auto" });
    this.#onShown?.();
    this.#onShown = null;
  }

  // The point at `x` and `y` in the frame stays where it is.
  #zoom(scale, x = this.#frame.clientWidth / 2, y = this.#frame.clientHeight / 2) {
    const [frame, before] = [this.#frame, this.#scale];
    const [left, top] = [frame.scrollLeft + x, frame.scrollTop + y];
    this.#chosen = Math.min(Viewer.LARGEST, Math.max(scale, Math.min(this.#fitting, 0.1)));
    this.#layOut();
    frame.scrollTo((left * this.#chosen) / before - x, (top * this.#chosen) / before - y);
  }

  #listen(onOpen) {
    const frame = this.#frame;
    let dragged = 0;
    frame.onpointerdown = () => (dragged = 0);
    frame.onpointermove = ({ pointerType, buttons, movementX, movementY }) => {
      if (pointerType !== "mouse" || buttons !== 1) return;
      dragged += Math.hypot(movementX, movementY);
      frame.scrollBy(-movementX, -movementY);
    };
    frame.onwheel = (event) => {
      if (!event.ctrlKey) return; // A pinch on a touchpad has it too.
      event.preventDefault();
      const { left, top } = frame.getBoundingClientRect();
      this.#zoom(this.#scale * Math.exp(-event.deltaY / 300), event.clientX - left, event.clientY - top);
    };
    frame.onclick = (event) => {
      const file = event.target.closest("a")?.href.baseVal;
      if (!file) return;
      event.preventDefault();
      if (dragged < 5 || !event.detail) onOpen(file);
    };
  }

  // The key takes its colours from the diagram, and lists only what that has.
  #writeKey() {
    const entries = (meanings, selector) =>
      Object.entries(meanings).flatMap(([name, meaning]) => {
        const shape = this.svg.querySelector(`${selector(name)} :is(path, polygon, ellipse)`);
        if (!shape) return [];
        const sample = Viewer.#element("i");
        Object.assign(sample.style, {
          background: shape.getAttribute("fill"),
          borderColor: shape.getAttribute("stroke"),
          borderStyle: shape.hasAttribute("stroke-dasharray") ? "dashed" : "solid",
        });
        return [Viewer.#element("span", {}, sample, meaning)];
      });
    this.#tones.replaceChildren(...entries(Viewer.TONES, (name) => `.${name}`));
    this.#key.replaceChildren(...entries(Viewer.KINDS, (name) => `.node.${name}`));
  }

  static #element(tag, properties = {}, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }
}
