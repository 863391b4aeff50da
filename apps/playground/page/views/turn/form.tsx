import type { ReplyType, Step } from "@memwarden/gates";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button, IconButton } from "../../components/buttons.js";
import { t } from "../../words/index.js";
import { textOf } from "./marks.js";
import { editTurn, scene } from "./state.js";

interface FieldProps {
  label: string;
  value: string;
  onInput(text: string): void;
  isCode?: boolean;
  problem?: string;
}

// Spell checking is off, because some browsers send the text to a service for it.
function Field({ label, value, onInput, isCode, problem }: FieldProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <textarea
        class={isCode ? "code" : undefined}
        aria-label={label}
        rows={2}
        spellcheck={false}
        autocomplete="off"
        value={value}
        aria-invalid={problem !== undefined}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {problem && <small role="status">{problem}</small>}
    </label>
  );
}

function parsed(text: string): { value: unknown } | undefined {
  try {
    return { value: text.trim() === "" ? undefined : JSON.parse(text) };
  } catch {
    return undefined;
  }
}

function ArgumentsField({ args, onInput }: { args: unknown; onInput(args: unknown): void }): JSX.Element {
  // What was typed is shown for as long as it stands for the turn's arguments.
  const typed = useSignal<{ text: string; args: unknown }>();
  const text = typed.value && typed.value.args === args ? typed.value.text : (JSON.stringify(args) ?? "");
  function type(text: string): void {
    const { value } = parsed(text) ?? { value: args };
    typed.value = { text, args: value };
    onInput(value);
  }
  const words = t().form;
  return (
    <Field label={words.args} isCode value={text} onInput={type} problem={parsed(text) ? undefined : words.badArgs} />
  );
}

function Call({ step, index, steps }: { step: Step; index: number; steps: Step[] }): JSX.Element {
  const words = t().form;
  const change = (changes: Partial<Step>): void => editTurn({ steps: steps.with(index, { ...step, ...changes }) });
  return (
    <fieldset class="call" aria-label={words.call(index + 1)}>
      <Field label={words.tool} isCode value={step.tool} onInput={(tool) => change({ tool: tool.trim() })} />
      <ArgumentsField args={step.args} onInput={(args) => change({ args })} />
      <Field
        label={words.result}
        isCode
        value={textOf(step.result)}
        onInput={(text) => change({ result: text || undefined, ok: undefined })}
      />
      <IconButton
        icon="cross"
        label={words.removeCall}
        onClick={() => editTurn({ steps: steps.toSpliced(index, 1) })}
      />
    </fieldset>
  );
}

export function TurnForm(): JSX.Element {
  const { turn } = scene.value;
  const steps = turn.steps ?? [];
  const words = t().form;
  return (
    <div class="card form">
      <Field label={words.user} value={turn.user} onInput={(user) => editTurn({ user })} />
      {steps.map((step, index) => (
        <Call key={index} step={step} index={index} steps={steps} />
      ))}
      <div>
        <Button onClick={() => editTurn({ steps: [...steps, { tool: "my_tool", args: {} }] })}>{words.addCall}</Button>
      </div>
      <div class="pair">
        <Field label={words.reply} value={turn.reply} onInput={(reply) => editTurn({ reply })} />
        <Field label={words.note} value={turn.note ?? ""} onInput={(note) => editTurn({ note: note || undefined })} />
      </div>
      <div class="flags">
        <label class="picker">
          <span>{words.replyType}</span>
          <select
            value={turn.replyType ?? "normal"}
            onChange={(event) => editTurn({ replyType: event.currentTarget.value as ReplyType })}
          >
            {Object.entries(words.replyTypes).map(([type, name]) => (
              <option key={type} value={type}>
                {name}
              </option>
            ))}
          </select>
        </label>
        {(["delivered", "notable", "skillLoaded"] as const).map((flag) => (
          <label key={flag}>
            <input
              type="checkbox"
              checked={turn[flag] === true}
              onChange={(event) => editTurn({ [flag]: event.currentTarget.checked })}
            />
            {words[flag]}
          </label>
        ))}
      </div>
    </div>
  );
}
