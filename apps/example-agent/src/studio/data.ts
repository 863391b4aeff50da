// Everyone and everything here is invented.

export interface Class {
  class_id: string;
  title: string;
  day: string;
  time: string;
  cost: number;
  seats: number;
}

export interface Member {
  member_no: string;
  full_name: string;
  phone: string;
  timezone: string;
  credits: number;
  /** Class ids by booking id. */
  bookings: Record<string, string>;
}

export const CLASSES: readonly Class[] = [
  { class_id: "yoga-mon", title: "Yoga", day: "Monday", time: "07:30", cost: 5, seats: 8 },
  { class_id: "pilates-tue", title: "Pilates", day: "Tuesday", time: "18:00", cost: 8, seats: 6 },
  { class_id: "spin-wed", title: "Spin", day: "Wednesday", time: "19:00", cost: 6, seats: 10 },
  { class_id: "pilates-thu", title: "Pilates", day: "Thursday", time: "08:00", cost: 8, seats: 6 },
  { class_id: "boxing-fri", title: "Boxing", day: "Friday", time: "18:30", cost: 10, seats: 0 },
  { class_id: "yoga-sat", title: "Yoga", day: "Saturday", time: "17:00", cost: 5, seats: 12 },
];

export const MEMBERS: Readonly<Record<string, Member>> = {
  mia: {
    member_no: "M20418833",
    full_name: "Mia Okafor",
    phone: "415-555-0132",
    timezone: "America/Chicago",
    credits: 45,
    bookings: { "BK-70413": "spin-wed", "BK-70518": "pilates-tue" },
  },
  noah: {
    member_no: "M20977410",
    full_name: "Noah Lindqvist",
    phone: "312-555-0178",
    timezone: "Europe/Stockholm",
    credits: 12,
    bookings: { "BK-70622": "pilates-tue" },
  },
};

export const GUEST: Member = {
  member_no: "M20000000",
  full_name: "Guest",
  phone: "",
  timezone: "UTC",
  credits: 20,
  bookings: {},
};

/** Credits by voucher code. Each can be redeemed once. */
export const VOUCHERS: Readonly<Record<string, number>> = { WELCOME10: 10 };
