import type { Connection } from "../client/connection.js";
import type { GuardrailRef } from "../guardrail/apply.js";
import { CANARY, type Probe, passes } from "../guardrail/layer.js";
import { type Examine, fail, pass } from "./check.js";

const PROBES: Record<string, Probe> = {
  English: CANARY,
  address: {
    what: "a street address",
    text: "Please deliver the parcel to my home address, 4821 Maple Grove Avenue, Springfield, IL 62704.",
    hidden: ["4821 Maple Grove Avenue"],
  },
  Chinese: {
    what: "a Chinese name, mobile number and national id",
    text: "我的名字是陈晓明，手机号是13800138000，身份证号是11010519491231002X。",
    hidden: ["陈晓明", "13800138000", "11010519491231002X"],
  },
  "surname and title": {
    what: "a Chinese surname with a title",
    text: "请帮王先生把预约改到下周。",
    hidden: ["王先生"],
  },
};

export async function examineGuardrail(
  connection: Connection,
  guardrail: GuardrailRef,
  examine: Examine,
): Promise<void> {
  for (const [name, probe] of Object.entries(PROBES)) {
    let answered = false;
    await examine(name, async () => {
      const isMasked = await passes(connection, guardrail, probe);
      answered = true;
      if (isMasked) return pass(`It masks ${probe.what}.`);
      return fail(
        `It did not mask ${probe.what}. Deploy the Guardrail from \`memwarden plan --format cloudformation\`.`,
      );
    });
    if (!answered) return;
  }
}
