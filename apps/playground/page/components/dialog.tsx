import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words/index.js";
import { Button } from "./buttons.js";

interface DialogProps {
  title: string;
  onClose(): void;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, actions, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} onClose={onClose} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
      <div class="actions">
        <Button onClick={() => dialog.current?.close()}>{t().close}</Button>
        {actions}
      </div>
    </dialog>
  );
}
