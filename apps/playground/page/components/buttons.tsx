import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../words/index.js";
import { Icon, type IconName } from "./icon.js";

const CONFIRMATION_MS = 2000;

interface ButtonProps {
  icon?: IconName;
  look?: "plain" | "primary" | "quiet";
  onClick(): void;
  children: ComponentChildren;
  "aria-expanded"?: boolean;
}

export function Button({ icon, look = "plain", children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${look}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="button quiet" title={label} aria-label={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

export function CopyButton({ text, look }: { text: string; look?: ButtonProps["look"] }): JSX.Element {
  const state = useSignal<"copy" | "copied" | "notCopied">("copy");
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      state.value = "copied";
    } catch {
      state.value = "notCopied";
    }
    setTimeout(() => (state.value = "copy"), CONFIRMATION_MS);
  }
  return (
    <Button icon={state.value === "copied" ? "check" : "copy"} look={look} onClick={copy}>
      <span aria-live="polite">{t()[state.value]}</span>
    </Button>
  );
}
