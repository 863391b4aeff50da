import { splitStatements } from "@memwarden/gates";
import { book, cancel, listBookings, move, suggest } from "./bookings.js";
import { call, type Script, search, sorry } from "./steps.js";

const PHONE = /\d{3}-\d{3}-\d{4}/;
const ABOUT_ONESELF = /^(?:I(?:'m| am| have| prefer| like| love| always| usually| never)\b|My\b|我)/i;

/** Like a real model, it notes stale facts along with lasting ones. Sorting them is the policy's job. */
function noteOf(text: string): string | undefined {
  return (
    splitStatements(text)
      .filter((sentence) => ABOUT_ONESELF.test(sentence))
      .join(" ") || undefined
  );
}

function* handOff(): Script {
  yield* call("transfer_to_human");
  return { reply: "I'm passing you to the front desk.", reply_type: "handoff" };
}

function* verify(text: string): Script {
  const phone = PHONE.exec(text)?.[0];
  if (!phone) return { reply: "Please give your phone number with that, such as 415-555-0132." };
  const checked = yield* call("verify_identity", { phone });
  return checked.success
    ? { reply: "Thank you, that is on file.", memory_note: noteOf(text) }
    : sorry(checked, "verify you");
}

function* redeem(text: string): Script {
  const redeemed = yield* call<{ credits: number }>("redeem_voucher", {
    voucher_code: /\b[A-Z]+\d+\b/.exec(text)?.[0],
  });
  return redeemed.success ? { reply: `Redeemed. You have ${redeemed.credits} credits.` } : sorry(redeemed, "redeem it");
}

function* balance(): Script {
  const { credits } = yield* call<{ credits: number }>("query_balance");
  return { reply: `You have ${credits} credits left.` };
}

function* remembered(text: string): Script {
  const facts = yield* search("facts", text);
  return { reply: facts.length > 0 ? `You told me: ${facts.map((fact) => `"${fact}"`).join(" ")}` : "Nothing yet." };
}

const INTENTS: [RegExp, (text: string) => Script][] = [
  [/\b(?:human|person|front desk)\b/i, handOff],
  [/\bverify\b/i, verify],
  [/\b(?:voucher|redeem)\b/i, redeem],
  [/\bcancel\b/i, cancel],
  [/\b(?:move|reschedule)\b/i, move],
  [/\b(?:suggest|recommend|fits?)\b/i, suggest],
  [/\bbook\b/i, book],
  [/\b(?:remember|know) about\b|\bmy preferences\b/i, remembered],
  [/\bbookings\b/i, listBookings],
  [/\bhow many credits\b|\bbalance\b/i, balance],
];

export function* respond(text: string): Script {
  const intent = INTENTS.find(([pattern]) => pattern.test(text));
  if (intent) return yield* intent[1](text);
  const memory_note = noteOf(text);
  if (memory_note) return { reply: "Noted.", memory_note };
  return { reply: "I can book, move, cancel or suggest a class, redeem a voucher, or tell you your balance." };
}
