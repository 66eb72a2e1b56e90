/**
 * Turns of phrase that only orders use, and the plain way to say each. They apply in this order.
 * On the left are tags, `'words` and the classes of rewrite.ts: `a|b` is either, `a?` may be left out, `a*` may repeat,
 * `…` is any words with no joint, and `^` and `$` are the start and end of a clause.
 * On the right, a number is what that part of the left matched (`^` is not counted), and anything else is a tag.
 */
export const TURNS: Record<string, string> = {
  // "I prefer bolts to punches", "I'd rather dash than shield".
  "'prefer|'prefers|'favor|'favour|'prioritize|'prioritise|'choose|'pick|'value … OPTION 'over|'to|'than me? OPTION":
    '1 2 3 instead 6',
  "^ me? HOW* OPTION 'than|'over OPTION $": '1 2 3 instead 5',
  "me 'sooner? unknown 'than OPTION": '1 never 5',

  // "The only time I hide is when…", "the only power-up I want is overdrive", "no attack but melee".
  'only time me … be if': '3 4 only 6',
  '^ me? only powerup|attack|act|moving … be OPTION': 'only 6',
  '^ me? use? never|not use|grab|want? powerup|attack|act|shot but|unless|instead OPTION powerup? $': 'only 7',
  '^ me? use? never|not … but|unless repair|battery|overdrive powerup? $': 'only 6',
  "^ me? 'leave|'leaves powerup|repair|battery|overdrive powerup? only|be|foe|for|to*": '1 never 3',
  "^ me? use? never|not 'leave|'leaves|'miss|'misses powerup|repair|battery|overdrive …": '1 always 5',

  // "Wait until they are stunned before you charge".
  'careful until … before me? VERB …': '6 7 only if 3',
  // "Meet a heavy shot with the shield": whatever the verb, the tool is the order.
  "^ me? HOW* unknown|'follow foe? OPTION … with|by me? VERB|heavy|bolt $": '1 2 attack 4 5 6 7 9',
  'with more OPTION': '1 3',
  'between me? heavy|charge $': 'while me heavy un ready',
  'with overdrive': 'with me have 2',
  // "There is no point in shooting", "it is never a good idea to retreat".
  "^ exist|it? be? not|never 'point|'reason|'sense|'use|'need in|to|for? OPTION": 'never 6',
  "^ it? be? not|never high 'idea to OPTION": 'never 7',
  "be not 'one|'type|'kind|'sort to|for": 'never',
  // "…, shield if I cannot".
  'otherwise|if me? can not $': 'if un ready',
  // A short command may hang on the word before it: "hit and run", "come out and attack".
  "^ me? 'out|exposed and VERB": '1 4',
  // "Grab a repair if there is one".
  "if exist be? 'one|'any $": 'if it be 2',
  'be rear amount': '1 3',
  "foe to me $": '1 advance 3',
  "I 'find|'finds me": '1 be',
  // "The shield is to be raised only…", "whatever comes close gets punched", "Zappy hides".
  "^ me? OPTION be? to? HOW* be up|use|save": '5 2',
  '^ foe|shot … want|always be DONE $': '5 if foe 2',
  '^ foe|shot … be DONE $': '4 if foe 2',
  '^ NAME NAME? HOW* DOES': 'me 3 4',
  'not more OPTION': 'never 3',
  'energy save? for only danger': '1 2',
  "^ me? VERB be only? can|'fine|'ok|'okay": '4 2',
  "^ 'bro|'dude|'bruv|'homie HOW": '2',
  "be 'coward": '1 careful',
  "^ OPTION powerup? 'no $": 'never 1',
  '^ me? HOW* left|right $': '1 2 strafe 3',
  "PLACE I can? see|'find|'spot $": '1',
  "'leave me? amount energy": 'keep 3 4',
  "^ 'spend|'spends first|last amount VERB": 'if 2 3 comma me 4',
  // "Last resort: under 20 health".
  '^ only danger only? comma|minus|arrow if? amount|health|energy|me': 'only if 6',
};
