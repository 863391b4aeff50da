import type { Class, Member } from "../studio/data.js";
import { call, type Script, search, sorry } from "./steps.js";

type Bookings = { member: Member; bookings: (Class & { booking_id: string })[] };
type Classes = { classes: Class[] };

const TIMEZONE = /\b[A-Z][a-z]+\/[A-Z]\w+/;

function mentions(text: string, word: string): boolean {
  return text.toLowerCase().includes(word.toLowerCase());
}

function describe({ title, day, time }: Class): string {
  return `${title} on ${day} at ${time}`;
}

/** The class that suits what is remembered about the member, or else the first. */
function* choose(classes: Class[]): Script<Class | undefined> {
  if (classes.length < 2) return classes[0];
  const remembered = (yield* search("facts", "book a class, preferred time of day")).join(" ");
  const suits = ({ time }: Class): boolean => mentions(remembered, time < "12:00" ? "morning" : "evening");
  return classes.find(suits) ?? classes[0];
}

export function* book(text: string): Script {
  yield* call("Skill", { name: "manage-bookings" });
  const { classes } = yield* call<Classes>("list_classes");
  const named = classes.filter(({ title }) => mentions(text, title));
  const onDay = named.filter(({ day }) => mentions(text, day));
  const chosen = yield* choose(onDay.length > 0 ? onDay : named);
  if (!chosen) return { reply: `Which class? We have ${classes.map(describe).join(", ")}.` };
  const booked = yield* call("create_booking", { class_id: chosen.class_id });
  return booked.success ? { reply: `Booked: ${describe(chosen)}.` } : sorry(booked, "book it");
}

export function* cancel(text: string): Script {
  yield* call("Skill", { name: "manage-bookings" });
  const { member, bookings } = yield* call<Bookings>("query_bookings");
  const booking = bookings.find(({ title }) => mentions(text, title));
  if (!booking) return { reply: "I can't find that booking. Which class is it?" };
  const contact = { contact_name: member.full_name, contact_phone: member.phone };
  const cancelled = yield* call("cancel_booking", { booking_id: booking.booking_id, ...contact });
  return cancelled.success ? { reply: `Cancelled: ${describe(booking)}.` } : sorry(cancelled, "cancel it");
}

export function* move(text: string): Script {
  yield* call("Skill", { name: "manage-bookings" });
  const { member, bookings } = yield* call<Bookings>("query_bookings");
  const { classes } = yield* call<Classes>("list_classes");
  const booking = bookings.find(({ title }) => mentions(text, title));
  const target = classes.find(
    (each) => each.title === booking?.title && each.day !== booking.day && mentions(text, each.day),
  );
  if (!booking || !target) return { reply: "Which booking shall I move, and to which day?" };

  const args = { booking_id: booking.booking_id, class_id: target.class_id };
  const moved = { reply: `Moved to ${describe(target)}.` };
  const first = yield* call("update_booking", args);
  if (first.success) return moved;

  // The script doesn't know the fix. It tries a time zone only if a lesson, or the member, brings one up.
  const lessons = yield* search("experience", `update_booking fails with ${first.error_code}`);
  const taught = lessons.some((lesson) => lesson.includes(`${first.error_code}`) && lesson.includes("user_timezone"));
  const user_timezone = TIMEZONE.exec(text)?.[0] ?? (taught ? member.timezone : undefined);
  const second = user_timezone ? yield* call("update_booking", { ...args, user_timezone }) : first;
  return second.success
    ? { ...moved, notable_execution: true }
    : { ...sorry(second, "move it"), reply_type: "fallback" };
}

/** No Skill covers this, so it chains three tools. */
export function* suggest(): Script {
  const { bookings } = yield* call<Bookings>("query_bookings");
  const { classes } = yield* call<Classes>("list_classes");
  const { credits } = yield* call<{ credits: number }>("query_balance");
  const free = classes.filter(
    ({ day, seats, cost }) => seats > 0 && cost <= credits && !bookings.some((b) => b.day === day),
  );
  const chosen = yield* choose(free);
  return { reply: chosen ? `I suggest ${describe(chosen)}.` : "Nothing fits this week.", notable_execution: true };
}

export function* listBookings(): Script {
  const { bookings } = yield* call<Bookings>("query_bookings");
  return { reply: `Your bookings: ${bookings.map(describe).join(", ") || "none"}.` };
}
