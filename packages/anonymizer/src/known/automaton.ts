/** A state of an Aho-Corasick automaton, which finds any number of keys in one pass over a text. */
export interface State<Item> {
  /** Most states have one successor, which is kept out of the map to make building cheap. */
  firstCode: number;
  first: State<Item> | undefined;
  others: Map<number, State<Item>> | undefined;
  /** The longest proper suffix of this state that begins some key. */
  fallback: State<Item> | undefined;
  /** The longest proper suffix of this state that is a whole key. */
  shorter: State<Item> | undefined;
  /** The items whose key ends here. */
  items: Item[] | undefined;
}

function createState<Item>(fallback?: State<Item>): State<Item> {
  const shorter = fallback?.items ? fallback : fallback?.shorter;
  return { firstCode: 0, first: undefined, others: undefined, fallback, shorter, items: undefined };
}

function successor<Item>(state: State<Item>, code: number): State<Item> | undefined {
  return state.firstCode === code ? state.first : state.others?.get(code);
}

export function advance<Item>(from: State<Item>, code: number): State<Item> {
  for (let state = from; ; state = state.fallback) {
    const next = successor(state, code);
    if (next || !state.fallback) return next ?? state;
  }
}

function extend<Item>(state: State<Item>, code: number): State<Item> {
  const next = createState(state.fallback ? advance(state.fallback, code) : state);
  if (state.first) {
    state.others ??= new Map();
    state.others.set(code, next);
  } else {
    state.firstCode = code;
    state.first = next;
  }
  return next;
}

/** Grows all keys a character at a time, so the shorter states that a new one falls back to are already whole. */
export function buildAutomaton<Item extends { key: string }>(items: readonly Item[]): State<Item> {
  const root = createState<Item>();
  const growing = items.map((item) => ({ item, state: root }));
  for (let depth = 0; growing.length > 0; depth++) {
    let kept = 0;
    for (const path of growing) {
      const code = path.item.key.charCodeAt(depth);
      path.state = successor(path.state, code) ?? extend(path.state, code);
      if (depth + 1 < path.item.key.length) growing[kept++] = path;
      else if (path.state.items) path.state.items.push(path.item);
      else path.state.items = [path.item];
    }
    growing.length = kept;
  }
  return root;
}
