import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button, CopyButton } from "../../components/buttons.js";
import { Dialog } from "../../components/dialog.js";
import { Prose } from "../../components/prose.js";
import { download } from "../../download.js";
import { planner } from "../../engine/workers.js";
import { chosenFile, subject } from "../../policies.js";
import { t } from "../../words/index.js";
import { baseName } from "../../workspace.js";
import { followed, sample, scene } from "./state.js";

export function TestCaseButton(): JSX.Element | null {
  const text = useSignal<string>();
  const words = t().turn;
  const file = `${baseName(chosenFile.value).replace(/\.\w+$/, "")}.test.yaml`;
  const { error } = followed.value;
  if (error && error.name !== "AccessError") return null;

  async function make(): Promise<void> {
    const [policy, name] = [subject.value, sample.value?.name ?? words.ownTurn];
    if (policy) text.value = await planner.call((api) => api.testCase(policy, scene.value, name));
  }

  const actions = (
    <>
      <Button icon="download" onClick={() => download(file, text.value ?? "")}>
        {t().download}
      </Button>
      <CopyButton look="primary" text={text.value ?? ""} />
    </>
  );
  return (
    <>
      <Button icon="test" onClick={make}>
        {words.makeCase}
      </Button>
      {text.value && (
        <Dialog title={words.makeCase} onClose={() => (text.value = undefined)} actions={actions}>
          <p>
            <Prose text={words.caseHelp(file)} />
          </p>
          <textarea class="code case" readOnly aria-label={file} value={text.value} />
        </Dialog>
      )}
    </>
  );
}
