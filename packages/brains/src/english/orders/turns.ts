/**
 * Turns of phrase that only orders use, and the plain way to say each. They apply in this order.
 * On the left are tags, `'words` and the classes of rewrite.ts: `a|b` is either, `a?` may be left out, `a*` may repeat,
 * `…` is any words with no joint, `^` and `$` are the start and end of a clause, and `.` is the end of the sentence.
 * On the right, a number is what that part of the left matched (`^` is not counted), and anything else is a tag.
 */
export const TURNS: Record<string, string> = {
  // Words that mean something else in a condition.
  "'constantly|'nonstop": 'always',
  "OPTION 'all $": '1 always',
  'it? be? hence DO': 'comma 4',
  hence: 'because',
  'reflex if|while': 'be use 2',
  '^ VERB health high if': '1 4',
  "PLACE 'is .": 'like 1',
  // "My answer to a heavy shot is the dash", "the best time to hide is when…", "what I never do is hide".
  "^ me? like|high|right? 'answer|'response|'reply|'counter|'reaction|'cure to|for … be to? OPTION":
    'attack 5 with 8',
  "^ me? like|high|right|full? 'time|'moment to|for OPTION be if": '5 7',
  "^ only 'reason to|for OPTION be OPTION": '4 only for 6',
  "^ 'what me HOW* be to? VERB": '2 3 6',
  "^ only … 'make|'makes me VERB $": '5 only if 2',
  // "Heavy shots: never", "melee = off".
  "^ OPTION arrow|equals 'off|un $": 'never 1',
  "^ OPTION arrow|equals|minus|'--|'— never|only|always|rarely|sometimes|dislike|avoid|'no|'for|'against":
    '1 3',
  '^ foe|low|health|energy foe|low|health|energy|near|far|stunned|hurt|shield|charge* equals OPTION .':
    '1 2 arrow 4',
  "^ 'reserve arrow|equals? amount energy?": 'keep 3 energy',
  '^ keep? distance arrow|equals amount': 'keep 2 4',
  "^ 'zero OPTION": 'never 2',
  '^ especially comma|arrow': 'role 2',
  // "I prefer bolts to punches", "I'd rather dash than shield".
  "'prefer|'prefers|'favor|'favour|'prioritize|'prioritise|'choose|'pick|'value … OPTION 'over|'to|'than me? OPTION":
    '1 2 3 instead 6',
  "^ me? HOW* grab? OPTION 'than|'over OPTION $": '1 2 4 instead 6',
  "me 'sooner? unknown 'than OPTION": '1 never 5',

  // "The only time I hide is when…", "the only power-up I want is overdrive", "no attack but melee".
  'only time me … be if': '3 4 only 6',
  '^ me? only powerup|attack|act|moving … be OPTION': 'only 6',
  '^ me? use? never|not use|grab|want? powerup|attack|act|shot but|unless|instead OPTION powerup? $':
    'only 7',
  '^ me? use? never|not … but|unless repair|battery|overdrive powerup? $': 'only 6',
  "^ me? 'leave|'leaves powerup|repair|battery|overdrive powerup? only|be|foe|for|to*": '1 never 3',
  "^ me? use? never|not 'leave|'leaves|'miss|'misses powerup|repair|battery|overdrive …": '1 always 5',

  // "Wait until they are stunned before you charge".
  'careful until … before me? VERB …': '6 7 only if 3',
  // "Meet a heavy shot with the shield": whatever the verb, the tool is the order.
  '^ me? HOW* unknown foe? OPTION … with|by me? VERB|heavy|bolt $': '1 2 attack 4 5 6 7 9',
  'with more OPTION': '1 3',
  'between me? heavy|charge $': 'while me heavy un ready',
  '^ with overdrive': 'with me have 2',
  // "There is no point in shooting", "it is never a good idea to retreat".
  "exist be? not 'point|'reason|'sense|'use|'need in|to|for? OPTION": 'never 6',
  "^ exist|it? be? not|never 'point|'reason|'sense|'use|'need in|to|for? OPTION": 'never 6',
  "^ it? be? not|never high 'idea to OPTION": 'never 7',
  "be not 'one|'type|'kind|'sort to|for": 'never',
  // "…, shield if I cannot".
  'OPTION otherwise failing $': '2 3 1',
  "^ me? 'out|exposed and VERB": '1 4',
  // "Grab a repair if there is one".
  "if exist be? 'one|'any $": 'if it be 2',
  'be rear to? amount': '1 4',
  'foe to me $': '1 advance 3',
  "I 'find|'finds me": '1 be',
  // "The shield is to be raised only…", "whatever comes close gets punched".
  "^ me? OPTION be? to? HOW* 'be up|use|save": '1 5 2',
  '^ foe|shot … want|always be DONE $': '5 if foe 2',
  "^ foe|shot … 'get|'gets DONE $": '4 if foe 2',
  'not more OPTION': 'never 3',
  'energy save? for only danger': '1 2',
  "^ me? VERB be only? can|'fine|'ok|'okay": '4 2',
  "^ 'bro|'dude|'bruv|'homie HOW": '2',
  "be 'coward": '1 careful',
  "^ OPTION powerup? 'no|'cease|'ceases $": 'never 1',
  '^ me? HOW* left|right $': '1 2 strafe 3',
  "PLACE I can? see|'find|'spot $": '1',
  "'leave me? amount energy": 'keep 3 4',
  "^ 'spend|'spends first|last amount VERB": 'if 2 3 comma me 4',
  // "Last resort: under 20 health".
  '^ only danger only? comma|minus|arrow if? amount|health|energy|me': 'only if 6',
  "^ me? HOW* 'follow me? OPTION up? with OPTION": 'after 5 comma 8',
  "^ 'stop if|while": 'quit 2',
  // "Save energy: 50 at least", "leave 25 untouched".
  'save|keep energy arrow|minus|comma amount': '1 4 2',
  "'leave|keep|save amount 'untouched|'spare|'unspent|save|left full? $": 'keep 2 energy',
  '^ me? HOW* avoid foe $': '1 2 keep far',
  "^ me? HOW* 'race|'beat foe to|for PLACE": '1 2 grab 6',
  // "Hold the heavy shot until…", "keep the dash for…", "never before…", "recharge to 80".
  "^ me? 'hold|save|keep me? THE|heavy|dash until": '1 never 4 5',
  "^ me? 'keep|'hold|'reserve me? THE|heavy|dash|shield save? for": '1 save 4 6',
  'never|not use? OPTION? before me|foe': '1 2 3 until 5',
  'recharge to amount energy?': '1 until me have 3 energy',
  'recharge to full': '1 until me energy be 3',
  "^ me? exposed|'out only? if": '1 never hidden 4',
  'keep|have|save enough for|to OPTION': 'keep 2 energy 3 4',
  'than only danger': '2 3',
  // "Shields get punched", "when rushed".
  "^ incoming? OPTION incoming? want|always? 'get|'gets|'be DONE $": '6 2',
  "if me? be? 'rushed|'chased|'pressured|'pushed $": '1 foe advance',
  "'my|'finishing|like 'finishing|unknown? 'move $": 'role',
  "with 'his|'her|'its OPTION $": '1 3',
  "^ me? HOW* 'head|'heads|'race|'races|'hurry|'sprint to|for? PLACE": '1 2 to 5',
  "^ me? HOW* 'move|'step|'get 'out $": '1 2 retreat',
  'amount before zone|storm shrink|start*': 'if 3 start shrink in 1',
  "'self foe": '2',
  // "To dodge heavy shots, dash".
  "^ for? 'to VERB|avoid|save|keep|calm|careful|unknown … comma HOW* VERB|heavy … .": '6 7 8 2 3 4',
  "'switch|'change|'swap from OPTION to OPTION": '5 instead 3',
  'use? never|not exposed until': 'hidden 4',
  "use? never|not 'leave centre|cover": 'always 4',
  "never|not 'back|'backs wall|corner": '1 retreat in 3',
  "'let foe have|grab powerup|repair|battery|overdrive": 'never ignore 4',
  "PLACE be 'one|'what? me want|like $": 'like 1',
  '^ save for': 'only 2',
  'never|not spent amount $': '1 2 3 energy',
  "amount elapsed? 'onward|'onwards": '1',
  "just 'take 'it $": 'role',
  "^ 'should|'were|'had I|foe": 'if 2',
  "^ 'needs": 'only if',
  "^ 'against|'vs|'on|'at|'for … 'no $": 'never 1 2',
  "'treat amount energy than empty": 'keep 2 3',
  "VERB|heavy|bolt than it|'they|'he": '1 because 3',
  "^ me? 'watch|'check|'monitor|'eye for? me|foe? health|energy|shield|charge|heavy": 'because 4 5',
  // "If they come close they get punched", "the lower my health, the more I hide".
  '^ if foe … comma? foe be DONE|THE .': '1 2 3 comma 7',
  '^ if foe … comma? foe struck .': '1 2 3 comma attack',
  '^ shield|charge|recharge struck $': 'attack 1',
  "^ 'lower|less up? me|foe? health|energy … comma more": 'if 3 4 low comma',
  '^ closer foe be comma more': 'if 2 3 near comma',
  '^ both un be? amount|near|reach': 'never 4',
  '^ VERB be amount': '1 3',
  "thereafter me? 'stop .": '1',
  "'stop and shoot|melee|charge|attack": '3',
  '^ me? OPTION be only for? if': '2 4 6',
  "'every|'each|'whenever|'anytime|'everytime .": 'always',
  // "Retreat (health under 30)", "shield: heavy shots only".
  'OPTION open health|energy|amount|foe|near|far|stunned|hurt|low … close': '1 if 3 4',
  "^ VERB minus|arrow|'--|'— heavy|bolt only $": '1 3 4',
  // "A cautious robot that hides".
  '^ me? be? very? bold|careful|keep bold|careful|keep|near|far* role|foe? HOW* DOES': '3 4 5 and 7 8',
  'VERB from|to? foe with overdrive': '1 3 have 5',
  'comma if not use|DO': '1 otherwise 4',
  '^ either VERB': '2',
  'before hit $': 'if shot soon hit',
  "'camp hidden": '2',
  'OPTION especially .': 'like 1',
  // Conditions with another word for "if": "too close and I punch", "the second they shield", "facing a shield, punch".
  '^ very|near|far|amount … and I': 'if 1 2 comma 4',
  "^ 'second|'minute me|foe": 'if 2',
  '^ not until': 'only if',
  "^ 'versus|'vs|'facing|'faced with? … foe comma": 'if 4 3 5',
  "^ 'versus|'vs|'facing|'faced with? foe": 'if 3',
  "^ 'versus|'vs|'facing|'faced with? shield|charge": 'if foe 3',
  "^ 'given|'facing|'faced with?": 'if',
  '^ for amount I|comma': '1 first 2 3',
  "^ 'from amount .": 'if 2',
  "^ foe … 'gets THE .": 'if 1 2 comma 4',
  "^ 'off .": 'never',
};
