import { CLASSES, type Class, GUEST, MEMBERS, type Member, VOUCHERS } from "./data.js";

export type Arguments = Record<string, string | undefined>;
export type Result = { success: boolean } & Record<string, unknown>;

/** Like many real systems, it reports failure inside a successful reply. */
function failure(error_code: string): Result {
  return { success: false, error_code };
}

/** The booking system: the source of truth for balances and bookings. */
export class Studio {
  readonly #classes: Class[] = structuredClone([...CLASSES]);
  readonly #members = new Map(Object.entries(structuredClone(MEMBERS)));
  readonly #vouchers = new Map(Object.entries(VOUCHERS));
  #lastBooking = 71_000;

  /** The business tools, acting for one signed-in member. */
  toolsFor(user: string): Map<string, (args: Arguments) => Result> {
    const member = this.#members.get(user) ?? structuredClone(GUEST);
    this.#members.set(user, member);
    const { bookings, credits: _, ...profile } = member;
    const describeBookings = (): object[] =>
      Object.entries(bookings).map(([booking_id, id]) => ({ booking_id, ...this.#class(id) }));
    return new Map<string, (args: Arguments) => Result>([
      ["query_balance", () => ({ success: true, credits: member.credits })],
      ["query_bookings", () => ({ success: true, member: profile, bookings: describeBookings() })],
      ["list_classes", () => ({ success: true, classes: structuredClone(this.#classes) })],
      ["create_booking", (args) => this.#create(member, args)],
      ["cancel_booking", (args) => this.#cancel(member, args)],
      ["update_booking", (args) => this.#update(member, args)],
      ["redeem_voucher", (args) => this.#redeem(member, args)],
      ["verify_identity", ({ phone }) => (phone === member.phone ? { success: true } : failure("NO_MATCH"))],
      ["transfer_to_human", () => ({ success: true, queue_position: 2 })],
    ]);
  }

  #class(id: string | undefined): Class | undefined {
    return this.#classes.find(({ class_id }) => class_id === id);
  }

  #create(member: Member, { class_id }: Arguments): Result {
    const wanted = this.#class(class_id);
    if (!wanted) return failure("NO_SUCH_CLASS");
    if (wanted.seats === 0) return failure("CLASS_FULL");
    if (member.credits < wanted.cost) return failure("NOT_ENOUGH_CREDITS");
    const booking_id = `BK-${++this.#lastBooking}`;
    member.bookings[booking_id] = wanted.class_id;
    member.credits -= wanted.cost;
    wanted.seats--;
    return { success: true, booking_id, credits: member.credits };
  }

  #cancel(member: Member, { booking_id = "" }: Arguments): Result {
    const booked = this.#class(member.bookings[booking_id]);
    if (!booked) return failure("NO_SUCH_BOOKING");
    delete member.bookings[booking_id];
    member.credits += booked.cost;
    booked.seats++;
    return { success: true, credits: member.credits };
  }

  #update(member: Member, { booking_id = "", class_id, user_timezone }: Arguments): Result {
    const booked = this.#class(member.bookings[booking_id]);
    const wanted = this.#class(class_id);
    if (!booked) return failure("NO_SUCH_BOOKING");
    if (!wanted) return failure("NO_SUCH_CLASS");
    // The quirk that the agents must learn: this optional argument is needed, and the code doesn't say so.
    if (!user_timezone) return failure("SLOT_MISMATCH");
    if (wanted.seats === 0) return failure("CLASS_FULL");
    if (member.credits + booked.cost < wanted.cost) return failure("NOT_ENOUGH_CREDITS");
    member.bookings[booking_id] = wanted.class_id;
    member.credits += booked.cost - wanted.cost;
    booked.seats++;
    wanted.seats--;
    return { success: true };
  }

  #redeem(member: Member, { voucher_code = "" }: Arguments): Result {
    const credits = this.#vouchers.get(voucher_code);
    if (credits === undefined) return failure("VOUCHER_NOT_VALID");
    this.#vouchers.delete(voucher_code);
    member.credits += credits;
    return { success: true, credits: member.credits };
  }
}
