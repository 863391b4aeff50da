import type { Reading } from "@memwarden/namespaces";
import type { JSX } from "preact";
import { t } from "../words/index.js";
import { Icon } from "./icon.js";

export function ReadingBadge({ reading }: { reading: Reading }): JSX.Element {
  const isAllowed = reading === "allowed";
  return (
    <span class={isAllowed ? "reading allowed" : "reading"}>
      <Icon name={isAllowed ? "check" : "dash"} />
      {t().access.readings[reading]}
    </span>
  );
}
