import type { Delivered, Delivery, Send } from "./delivery.js";

/** Waits for the service, as a short-lived runtime must. */
export function createDirectDelivery(send: Send): Delivery {
  return {
    async deliver([personal, shared], signal): Promise<Delivered> {
      const fellBack = personal ? (await send(personal, { signal })).fellBack : false;
      if (!shared) return { status: "saved", fellBack };
      const receipt = await send(shared, { signal }).catch(() => undefined);
      return {
        status: "saved",
        shared: receipt ? "saved" : "failed",
        fellBack: fellBack || receipt?.fellBack === true,
      };
    },
    drop: async () => 0,
    close: async () => {},
  };
}
