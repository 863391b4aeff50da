import type { EffectChange } from "@memwarden/conformance";
import type { ComponentChildren, JSX } from "preact";
import { Button } from "../components/buttons.js";
import { Empty, Pending } from "../components/messages.js";
import { Prose } from "../components/prose.js";
import { derive } from "../derive.js";
import { planner } from "../engine/workers.js";
import {
  choose,
  chosenFile,
  edit,
  editedFiles,
  firstValid,
  lastValid,
  openFile,
  outline,
  reveal,
  texts,
} from "../policies.js";
import { SUGGESTED_EDITS } from "../samples/edits.js";
import { t } from "../words/index.js";
import { loaded, workspace } from "../workspace.js";
import { Result, Situation } from "./example.js";
import { followScene } from "./turn/state.js";

const TONES = { widening: "warn", narrowing: "good", neutral: "none" };

export const changes = derive<EffectChange[]>(() => {
  const [before, after] = [firstValid.value, lastValid.value?.texts];
  if (!before || !after) return undefined;
  return async () => (before === after ? [] : planner.call((api) => api.compare(before, after)));
});

function followExample({ example, tenants }: EffectChange): void {
  if (!example?.turn) return;
  const reached = lastValid.value?.outlines.filter(({ tenant, file }) => tenants.includes(tenant ?? file)) ?? [];
  if (reached[0] && !reached.some(({ file }) => file === chosenFile.value)) choose(reached[0].file);
  followScene({ turn: example.turn, agent: example.agent });
}

function Line({
  label,
  tone = "none",
  children,
}: {
  label: string;
  tone?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={`tone-${tone}`}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Change({ change }: { change: EffectChange }): JSX.Element {
  const { effect, summary, tenants, location, example, details = [], strands, irreversible } = change;
  const words = t().compare;
  return (
    <li class={`card change tone-${TONES[effect]}`}>
      <h3 lang="en">
        <Prose text={summary} />
      </h3>
      {details.map((text) => (
        <p class="muted" lang="en" key={text}>
          <Prose text={text} />
        </p>
      ))}
      <dl>
        {example && (
          <>
            <Line label={words.example}>
              <Situation example={example} />
            </Line>
            <Line label={words.before}>
              <Result text={example.before} />
            </Line>
            <Line label={words.after} tone={TONES[effect]}>
              <Result text={example.after} />
            </Line>
          </>
        )}
        {strands && (
          <Line label={words.strands} tone="bad">
            <Prose text={strands} />
          </Line>
        )}
        {irreversible && (
          <Line label={words.irreversible} tone="bad">
            <Prose text={irreversible} />
          </Line>
        )}
      </dl>
      <div class="toolbar">
        <span class="muted">{words.affects(tenants.join(", "))}</span>
        {location?.file && (
          <Button look="quiet" onClick={() => reveal(location)}>
            {[location.file, location.line].filter(Boolean).join(":")}
          </Button>
        )}
        {example?.turn && <Button onClick={() => followExample(change)}>{words.follow}</Button>}
      </div>
    </li>
  );
}

function Suggestions(): JSX.Element | null {
  const offered = SUGGESTED_EDITS.flatMap(({ name, find, replace }) => {
    const file = outline.value?.chain.find((one) => texts.value.files[one]?.includes(find));
    if (file === undefined) return [];
    const apply = (): void => {
      openFile.value = file;
      edit(file, texts.value.files[file]?.replace(find, replace) ?? "");
    };
    return { name, apply };
  });
  if (workspace.origin !== "examples" || offered.length === 0) return null;
  return (
    <div class="suggestions">
      <span class="muted">{t().compare.tryThis}</span>
      {offered.map(({ name, apply }) => (
        <Button key={name} icon="edit" onClick={apply}>
          {t().compare.suggestions[name]}
        </Button>
      ))}
    </div>
  );
}

function Changes({ found }: { found: EffectChange[] }): JSX.Element {
  const words = t().compare;
  if (found.length === 0 && editedFiles.value.length > 0)
    return <Empty icon="check" title={words.same} text={words.sameHelp} />;
  if (found.length === 0) return <Empty icon="compare" title={words.unedited} text={words.uneditedHelp} />;
  return (
    <>
      {[...new Set(found.map(({ effect }) => effect))].map((effect) => (
        <section class="stage" key={effect}>
          <header>
            <h2 class={`effect tone-${TONES[effect]}`}>{words.effects[effect]}</h2>
            <span class="muted">{words.effectHelp[effect]}</span>
          </header>
          <ul class="stack">
            {found
              .filter((change) => change.effect === effect)
              .map((change) => (
                <Change key={change.id} change={change} />
              ))}
          </ul>
        </section>
      ))}
    </>
  );
}

export function CompareView(): JSX.Element {
  const { value: found, error } = changes.value;
  const words = t().compare;
  return (
    <>
      <p class="muted">
        {words.intro} {firstValid.value !== loaded && words.fromFirstValid}
      </p>
      {found ? <Changes found={found} /> : <Pending error={error} />}
      <Suggestions />
    </>
  );
}
