version: 1
tenant: studio

tools:
  side_effects: [cancel_class]

redaction:
  keep_keys: [timezone] # the only argument whose value reaches the shared pool
