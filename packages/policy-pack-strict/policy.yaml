# For tenants whose memory must hold no contact details, even the user's own.
version: 1

# A tenant that extends this pack may tighten these sections, and never loosen them.
locked: [anonymizer, shared]

anonymizer:
  personal: [name, phone, email, address, card, iban, gov_id, long_id, birth_date, ip, plate, secret]

shared:
  text: omit
