import type { Delivered, Delivery, Send } from "./delivery.js";
import { type Report, undelivered } from "./report.js";

/** Waits for the service, as a short-lived runtime must. */
export function createDirectDelivery(send: Send, report: Report): Delivery {
  return {
    async deliver([personal, shared], signal): Promise<Delivered> {
      const { fellBack = false, wasRepeat } = personal ? await send(personal, { signal }) : {};
      if (!shared) return { status: "saved", fellBack };
      try {
        // The personal write always goes first, so only after a repeat can the copy be one too.
        const receipt = await send(shared, { signal, isRepeat: wasRepeat });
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
