import type { Tool } from "@aws-sdk/client-bedrock-runtime";

/** Every argument is a string. A name that ends in `?` is optional. */
function tool(name: string, description: string, ...parameters: string[]): Tool {
  const properties = Object.fromEntries(parameters.map((each) => [each.replace("?", ""), { type: "string" }]));
  const required = parameters.filter((each) => !each.endsWith("?"));
  return { toolSpec: { name, description, inputSchema: { json: { type: "object", properties, required } } } };
}

export const TOOL_SPECS: Tool[] = [
  tool("Skill", "Load a Skill before you follow it. `manage-bookings`: book, move or cancel a class.", "name"),
  tool("query_balance", "The member's credits."),
  tool("query_bookings", "The member's profile and bookings."),
  tool("list_classes", "This week's classes, with their cost and free seats."),
  tool("create_booking", "Book a class.", "class_id"),
  tool("cancel_booking", "Cancel a booking, and text a confirmation.", "booking_id", "contact_name?", "contact_phone?"),
  tool("update_booking", "Move a booking to another class.", "booking_id", "class_id", "user_timezone?"),
  tool("redeem_voucher", "Turn a voucher into credits.", "voucher_code"),
  tool("verify_identity", "Check the member's phone number, before anything about health or payment.", "phone"),
  tool("transfer_to_human", "Hand the conversation to the front desk."),
];
