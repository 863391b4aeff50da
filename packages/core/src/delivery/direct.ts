import type { Delivered, Delivery, Send } from "./delivery.js";
import { type Report, undelivered } from "./report.js";

/** Waits for the service, as a short-lived runtime must. */
export function createDirectDelivery(send: Send, report: Report): Delivery {
  return {
    async deliver([personal, shared], signal): Promise<Delivered> {
      const fellBack = personal ? (await send(personal, { signal })).fellBack : false;
      if (!shared) return { status: "saved", fellBack };
      try {
        const receipt = await send(shared, { signal });
        return { status: "saved", shared: "saved", fellBack: fellBack || receipt.fellBack };
      } catch (error) {
        if (!signal.aborted) await report(shared, undelivered(shared, error, "The personal write is stored."));
        return { status: "saved", shared: "failed", fellBack };
      }
    },
    drop: async () => 0,
    close: async () => {},
  };
}
