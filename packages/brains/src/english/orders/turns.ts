/**
 * Turns of phrase that only orders use, a line each: the turn → the plain way to say it # an example. They apply in order.
 * A turn has tags, `'words` and the classes of rewrite.ts: `a|b` is either, `a?` may be left out, `a*` may repeat,
 * `…` is any words with no joint, `^` and `$` are the start and end of a clause, and `.` is the end of the sentence.
 * After the arrow, a number is what that part of the turn matched (`^` is not counted), and anything else is a tag.
 */
export const TURNS = {
  'words that mean something else in a condition': `
    'constantly|'nonstop → always # Shoot constantly
    OPTION 'all $ → 1 always # Shoot all the time
    'every|'each|'whenever|'anytime|'everytime . → always # Punch every time
    it? be? hence DO → comma 4 # When they hide it's time to punch
    hence → because # I strafe, which makes them miss
    reflex if|while → be use 2 # The dash should be used when I am stuck
    ^ VERB health high if → 1 4 # Retreating is fine when I am hurt
    VERB|heavy|bolt than it|'they|'he → 1 because 3 # I never charge as they dodge it
    ^ me? 'watch|'check|'monitor|'eye for? me|foe? health|energy|shield|charge|heavy → because 4 5 # Watch their energy: when it is low, rush
    ^ 'stop if|while → quit 2 # Shoot; stop when they hide
    thereafter me? 'stop . → 1 # I shoot until they shield, then I stop
    'stop and shoot|melee|charge|attack → 3 # Stop and shoot
    ^ me? HOW* 'head|'heads|'race|'races|'hurry|'sprint to|for? PLACE → 1 2 to 5 # Head for the middle
    ^ me? HOW* 'race|'beat foe to|for PLACE → 1 2 grab 6 # Race them to the overdrive
    ^ me? HOW* 'move|'step|'get 'out $ → 1 2 retreat # If they are close, move out
    ^ me? HOW* avoid foe $ → 1 2 keep far # Avoid the enemy
    DO 'enemies|'opponents|'foes 'never DO → 1 2 if foe not 4 # I punch enemies that never shield
    DO foe 'never DOES → 1 2 if foe not 4 # Punch an enemy who never shields
    DO foe? HOW|'lot? 'never|'always DO → 1 2 3 comma 4 5 # Always shoot never retreat
    'camp hidden → 2 # Camp behind a pillar`,

  'words that add nothing': `
    ^ especially comma|arrow → role 2 # Above all, never hide
    ^ 'bro|'dude|'bruv|'homie HOW → 2 # Bro never shield
    ^ either VERB → 2 # Either shield or dash
    ^ me? 'out|exposed and VERB → 1 4 # Come out and attack
    with more OPTION → 1 3 # Answer with more bolts
    with 'his|'her|'its OPTION $ → 1 3 # Attack with its fists
    PLACE I can? see|'find|'spot $ → 1 # Grab any battery you see
    just 'take 'it $ → role # Shield heavy shots, never just take it
    'my|'finishing|like 'finishing|unknown? 'move $ → role # [dash] My finishing move
    'self foe → 2 # It rushes when its prey is hurt
    than only danger → 2 3 # Dash as a last resort`,

  'a sentence turned round': `
    'may I DO . → comma 2 3 # Only when they are stunned may you charge
    ^ me? like|high|right? 'answer|'response|'reply|'counter|'reaction|'cure to|for … be to? OPTION → attack 5 with 8 # My answer to a heavy shot is the dash
    ^ me? HOW* unknown foe? OPTION … with|by me? VERB|heavy|bolt $ → 1 2 attack 4 5 6 7 9 # Meet a heavy shot with the shield
    ^ me? like|high|right|full? 'time|'moment to|for OPTION be if → 5 7 # The right moment to charge is when they are stunned
    ^ 'what me HOW* be to? VERB → 2 3 6 # What I never do is hide
    ^ for? 'to VERB|avoid|save|keep|calm|careful|unknown … comma HOW* VERB|heavy … . → 6 7 8 2 3 4 # To dodge heavy shots, dash
    ^ me? be? very? bold|careful|keep bold|careful|keep|near|far* role|foe? HOW* DOES → 3 4 5 and 7 8 # A cautious bot that never punches
    ^ me? HOW* 'follow me? OPTION up? with OPTION → after 5 comma 8 # Follow each punch with a bolt`,

  passives: `
    ^ me? OPTION be? to? HOW* 'be up|use|save → 1 5 2 # The shield must never be used
    ^ me? VERB be only? can|'fine|'ok|'okay → 4 2 # Shooting is only allowed within 9 m
    ^ me? OPTION be only for? if → 2 4 6 # Melee is reserved for when they shield
    ^ VERB be amount → 1 3 # Retreat is authorised below 30 health
    ^ foe|shot … want|always be DONE $ → 5 if foe 2 # An enemy that is charging should be punched
    ^ foe|shot … 'get|'gets DONE $ → 4 if foe 2 # Enemies who hide get chased
    ^ foe … 'gets THE . → if 1 2 comma 4 # An enemy in melee range gets a punch
    ^ incoming? OPTION incoming? want|always? 'get|'gets|'be DONE $ → 6 2 # Heavy shots should be dodged
    ^ shield|charge|recharge struck $ → attack 1 # Shields get punched
    ^ if foe … comma? foe be DONE|THE . → 1 2 3 comma 7 # If they hide they get chased
    ^ if foe … comma? foe struck . → 1 2 3 comma attack # If they shield they get punched
    if me? be? 'rushed|'chased|'pressured|'pushed $ → 1 foe advance # When rushed, retreat`,

  labels: `
    ^ me? HOW* left|right $ → 1 2 strafe 3 # Go left
    ^ OPTION arrow|equals 'off|un $ → never 1 # Melee = off
    ^ 'off . → never # [dash] Off
    ^ OPTION arrow|equals|minus|'--|'— never|only|always|rarely|sometimes|dislike|avoid|'no|'for|'against → 1 3 # Heavy shots: never
    ^ VERB minus|arrow|'--|'— heavy|bolt only $ → 1 3 4 # Shield: heavy shots only
    ^ foe|low|health|energy foe|low|health|energy|near|far|stunned|hurt|shield|charge* equals OPTION . → 1 2 arrow 4 # Enemy low = rush
    OPTION open health|energy|amount|foe|near|far|stunned|hurt|low … close → 1 if 3 4 # Retreat (health under 30)
    ^ keep? distance arrow|equals amount → keep 2 4 # Range: 6 m
    ^ only danger only? comma|minus|arrow if? amount|health|energy|me → only if 6 # [dash] Last resort: under 20 health`,

  preferences: `
    ^ PLACE first $ → like 1 # Repairs first
    'prefer|'prefers|'favor|'favour|'prioritize|'prioritise|'choose|'pick|'value … OPTION 'over|'to|'than me? OPTION → 1 2 3 instead 6 # I prefer bolts to punches
    ^ me? HOW* grab? OPTION 'than|'over OPTION $ → 1 2 4 instead 6 # I would rather dash than shield
    'switch|'change|'swap from OPTION to OPTION → 5 instead 3 # Switch from bolts to fists
    PLACE 'is . → like 1 # The middle is mine
    PLACE be 'one|'what? me want|like $ → like 1 # Overdrive is the one I want
    OPTION especially . → like 1 # Overdrive above all
    be 'coward → 1 careful # My robot is a coward`,

  only: `
    never ignore almost PLACE → only 4 # Ignore all but repairs
    only time me … be if → 3 4 only 6 # The only time I hide is when I am hurt
    ^ only 'reason to|for OPTION be OPTION → 4 only for 6 # The only reason to shield is a heavy shot
    ^ only … 'make|'makes me VERB $ → 5 only if 2 # Only a heavy shot makes me dash
    ^ me? only powerup|attack|act|moving … be OPTION → only 6 # The only power-up I want is overdrive
    ^ me? use? never|not use|grab|want|ignore? powerup|attack|act|shot but|unless|instead OPTION powerup? $ → only 7 # Never use any attack but melee
    careful until … before me? VERB … → 6 7 only if 3 # Wait until they are stunned before you charge
    ^ me? 'keep|'hold|'reserve me? THE|heavy|dash|shield save? for → 1 save 4 6 # Keep the dash for heavy shots
    ^ save for → only 2 # [charge] Save for stunned enemies
    ^ 'needs → only if # [charge] Needs 60 energy
    ^ not until → only if # Not until they are stunned do I charge`,

  bans: `
    keep me? shield un up $ → never 3 # Keep the shield down
    ^ me? use? act but OPTION → never 5 # Do anything but recharge
    exist be? not 'point|'reason|'sense|'use|'need in|to|for? use? OPTION → never 7 # When they hide there is no point in shooting
    ^ exist|it? be? not|never 'point|'reason|'sense|'use|'need in|to|for? OPTION → never 6 # No point in shooting
    ^ it? be? not|never high 'idea to OPTION → never 7 # It is never a great idea to hide
    be not 'one|'type|'kind|'sort to|for → never # I am not one to hide
    me 'sooner? unknown 'than OPTION → 1 never 5 # I would sooner perish than retreat
    not more OPTION → never 3 # No more hiding
    ^ 'zero OPTION → never 2 # Zero heavy shots
    ^ OPTION powerup? 'no|'cease|'ceases $ → never 1 # Batteries yes, overdrive no
    ^ 'against|'vs|'on|'at|'for … 'no $ → never 1 2 # [shield] Against bolts no
    ^ me? 'leave|'leaves powerup|repair|battery|overdrive powerup? only|be|foe|for|to* → 1 never 3 # Leave the batteries alone
    ^ me? use? never|not 'leave|'leaves|'miss|'misses powerup|repair|battery|overdrive … → 1 always 5 # Never miss a repair
    'let foe have|grab powerup|repair|battery|overdrive → never ignore 4 # Let them have the batteries
    ^ me? 'hold|save|keep me? THE|heavy|dash until → 1 never 4 5 # Hold the heavy shot until they are stunned
    never|not use? OPTION? before me|foe → 1 2 3 until 5 # Never charge before I have 70 energy
    ^ me? exposed|'out only? if → 1 never hidden 4 # Come out only when my energy is full
    use? never|not exposed until → hidden 4 # Never leave cover until my energy is full
    use? never|not 'leave centre|cover → always 4 # Never leave the centre
    ^ both un be? amount|near|reach → never 4 # Nobody gets within 5 m`,

  reserves: `
    ^ 'reserve arrow|equals? amount energy? → keep 3 energy # Reserve: 20
    energy save? for only danger → 1 2 # Keep 30 energy for emergencies
    'leave me? amount energy → keep 3 4 # Leave 15 energy
    save|keep energy arrow|minus|comma amount → 1 4 2 # Save energy: at least 50
    'leave|keep|save amount 'untouched|'spare|'unspent|save|left full? $ → keep 2 energy # Leave 25 untouched
    keep|have|save|'leave enough for|to amount? OPTION → keep 2 energy 3 5 # Always have enough for a dash
    never|not spent amount $ → 1 2 3 energy # Never spend below 20
    'treat amount energy than empty → keep 2 3 # Treat 25 energy as empty`,

  'other ways to say "if"': `
    ^ soon than → if # Soon as they shield, punch
    ^ 'should|'were|'had I|foe → if 2 # Should I get stuck, I dash
    ^ very|near|far|amount … and I → if 1 2 comma 4 # Too close and I back off
    ^ 'second|'minute me|foe → if 2 # The second they shield, punch
    ^ 'versus|'vs|'facing|'faced with? … foe comma → if 4 3 5 # Facing a stunned enemy, charge
    ^ 'versus|'vs|'facing|'faced with? foe → if 3 # Facing an enemy with overdrive, hide
    ^ 'versus|'vs|'facing|'faced with? shield|charge → if foe 3 # Faced with a shield, punch
    ^ 'given|'facing|'faced with? → if # Given a clear shot, fire
    ^ with overdrive → with me have 2 # With overdrive I rush
    VERB from|to? foe with overdrive → 1 3 have 5 # Run from anyone with overdrive
    ^ 'lower|less up? me|foe? health|energy … comma more → if 3 4 low comma # The lower my health, the more I hide
    between me? heavy|charge $ → while me heavy un ready # Shoot between heavy shots
    before hit $ → if shot soon hit # Dash before impact
    OPTION otherwise failing $ → 2 3 1 # Dash, or shield if I cannot
    comma if not use|DO → 1 otherwise 4 # If I am hurt I hide, if not use bolts
    if exist be? 'one|'any $ → if it be 2 # Grab a repair if there is one
    recharge to amount energy? → 1 until me have 3 energy # Recharge to 80
    recharge to full → 1 until me energy be 3 # Recharge to full
    be rear to? amount → 1 4 # Recharge until my energy is back above 70
    ^ for amount I|comma → 1 first 2 3 # For 10 seconds I circle
    ^ 'from amount . → if 2 # [go_center] From 20 seconds
    amount elapsed? 'onward|'onwards → 1 # From 40 seconds onward, rush
    amount before zone|storm shrink|start* → if 3 start shrink in 1 # Go to the centre 5 seconds before the zone closes`,
};
