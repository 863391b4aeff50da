# yaml-language-server: $schema=../../packages/conformance/policy-test.schema.json
version: 1

cases:
  a booking is shared with its time zone, and without the member:
    turn:
      user: Book me into Thursday's pilates class.
      steps:
        - tool: create_booking
          args: { member_no: "20481166", class: reformer pilates, user_timezone: Europe/Lisbon }
          result: { success: true }
      reply: You're booked.
    expect:
      save: shared
      rule: side-effect
      kept: [reformer pilates]
      masked: ["20481166"]
      shared: { kept: [create_booking, Europe/Lisbon], absent: [pilates] }

  one member's failed cancellation teaches the agent for the next:
    agent: support-agent
    turn:
      user: Cancel my yoga class.
      steps:
        - tool: cancel_booking
          args: { class: yoga }
          result: { success: false, error_code: TIMEZONE_REQUIRED }
        - tool: cancel_booking
          args: { class: yoga, user_timezone: Europe/Lisbon }
          result: { success: true }
      reply: It's cancelled.
    recall:
      - user: another-member
        experience: cancel_booking failed
        finds: [TIMEZONE_REQUIRED]
        misses: [yoga]

  two tools with no Skill count as improvised:
    turn:
      user: Which evening class has room?
      steps:
        - { tool: list_classes, result: [barre, spin] }
        - { tool: count_places, result: { barre: 0, spin: 4 } }
      reply: Spin has.
    expect: { save: shared, rule: improvised }

  the same two tools under a Skill are routine:
    turn:
      user: Which evening class has room?
      skill_loaded: true
      steps:
        - { tool: list_classes, result: [barre, spin] }
        - { tool: count_places, result: { barre: 0, spin: 4 } }
      reply: Spin has.
    expect: { save: none }

  what support learns is kept from sales:
    agent: support-agent
    turn: { user: I prefer classes with no music., note: The user prefers classes with no music. }
    expect:
      labels: { memory_scope: team }
      read_by: [support-agent, compliance-agent]

  an identity check is for compliance alone:
    turn:
      user: Here is my passport.
      steps: [{ tool: verify_identity, args: { passport_number: X4482913 }, result: { success: false } }]
      reply: I couldn't verify it.
    expect:
      save: personal # a failure, but too sensitive to share
      labels: { data_classification: restricted }
      masked: [X4482913]
      read_by: [compliance-agent]

  an agent that isn't listed is refused:
    agent: marketing-agent
    turn: { user: I prefer e-mail., note: The user prefers e-mail. }
    expect: { save: refused }
