import type { JSX } from "preact";
import { Empty, Notice, Pending } from "../components/messages.js";
import { goTo, VIEWS, view } from "../navigation.js";
import { checked, hasErrors, subject } from "../policies.js";
import { t } from "../words/index.js";
import { AccessView } from "./access.js";
import { CompareView, changes } from "./compare.js";
import { ReplayView } from "./replay/view.js";
import { TurnView } from "./turn/view.js";

const PANELS = { turn: TurnView, access: AccessView, compare: CompareView, replay: ReplayView };

function moveByKey(event: KeyboardEvent): void {
  const at = VIEWS.indexOf(view.value);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  goTo(VIEWS.at(to % VIEWS.length) ?? "turn");
}

function ChangeCount(): JSX.Element | null {
  const found = changes.value.value ?? [];
  if (found.length === 0) return null;
  const widens = found.some(({ effect }) => effect === "widening");
  return <span class={widens ? "badge tone-warn" : "badge tone-none"}>{found.length}</span>;
}

function Panel(): JSX.Element {
  const Shown = PANELS[view.value];
  if (!subject.value && hasErrors.value) return <Empty icon="alert" title={t().invalid} text={t().invalidHelp} />;
  if (!subject.value) return <Pending error={checked.value.error} />;
  return <Shown />;
}

export function Results(): JSX.Element {
  const isStale = subject.value !== undefined && hasErrors.value;
  return (
    <section class="results" aria-label={t().results}>
      <div class="bar tabs" role="tablist" aria-label={t().results} onKeyDown={moveByKey}>
        {VIEWS.map((name) => (
          <button
            type="button"
            role="tab"
            key={name}
            id={`tab-${name}`}
            aria-selected={name === view.value}
            aria-controls="panel"
            tabIndex={name === view.value ? 0 : -1}
            onClick={() => (view.value = name)}
          >
            {t().views[name]}
            {name === "compare" && <ChangeCount />}
          </button>
        ))}
      </div>
      {isStale && <Notice>{t().stale}</Notice>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the panel scrolls, so the keyboard must reach it. */}
      <div id="panel" class="panel" role="tabpanel" key={view.value} aria-labelledby={`tab-${view.value}`} tabIndex={0}>
        <Panel />
      </div>
    </section>
  );
}
