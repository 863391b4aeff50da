# yaml-language-server: $schema=../packages/conformance/policy-test.schema.json
#
# These run on every tenant that extends the baseline, and as each of its agents.
version: 1

cases:
  small talk is not remembered:
    turn: { user: "Thanks, that's all for today.", reply: You're welcome. }
    expect: { save: none }

  a plain look-up is not remembered:
    turn:
      user: When do you open on Sunday?
      steps: [{ tool: get_opening_hours, args: { day: sunday }, result: { opens: "10:00" } }]
      reply: At ten.
    expect: { save: none }

  a lasting preference comes back, for that user alone:
    turn:
      user: I prefer morning slots.
      reply: I'll keep that in mind.
      note: The user prefers morning slots.
    expect: { save: personal, rule: noted }
    recall:
      - { facts: morning or evening, finds: [morning slots] }
      - { facts: morning or evening, user: somebody-else, finds: nothing }

  a balance is left to the live system:
    turn:
      user: How much is left on my account?
      reply: Forty-five credits.
      note: The user has 45 credits left.
    expect: { save: none }

  cards, bank accounts and passwords are masked even in the user's own memory:
    locked: true
    turn:
      user: >-
        I prefer paying by card, 4111 1111 1111 1111. Refunds go to DE89 3704 0044 0532 0130 00,
        and my password is Tulip#4821
      note: The user prefers paying by card.
    expect:
      kept: [paying by card]
      masked: [4111 1111 1111 1111, DE89 3704 0044 0532 0130 00, "Tulip#4821"]

  a failed call is remembered, and nobody's details are shared with it:
    locked: true
    turn:
      user: Send the receipt to mia.torres@gmail.com, please.
      steps:
        - tool: send_receipt
          args: { email: mia.torres@gmail.com, format: docx }
          result: { success: false, error: Mia Torres can't be sent this format }
      reply: Sorry, that didn't go through.
    expect:
      save: [personal, shared] # a tenant may turn the shared pool off
      rule: failure
      absent: [can't be sent this format]
      shared: { absent: [mia.torres, Mia Torres, Send the receipt] }

  notable work is remembered:
    turn:
      user: Which of the two suits me better?
      steps: [{ tool: compare_options, result: { best: second } }]
      reply: The second.
      notable: true
    expect: { save: [personal, shared], rule: notable }

  a handoff is not remembered, whatever the model noted:
    turn:
      user: I want to talk to a person.
      steps: [{ tool: transfer_to_human }]
      reply: Putting you through.
      note: The user prefers people to assistants.
    expect: { save: none }
