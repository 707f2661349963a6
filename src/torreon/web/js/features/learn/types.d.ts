// What `table/rules_page.py` and `table/lesson.py` send.

interface RuleExample {
  /** The example's own settings: an author's example keeps the standard ones. */
  rules: Rules;
  before: Frame;
  throws: Frame[];
  after: Frame;
  focus: string[];
  winner: number | null;
  story: Message[];
}

interface RuleData {
  name: string;
  title: Message;
  clauses: { mark: string; text: Message }[];
  example: RuleExample | null;
}

interface RulebookData {
  blurb: Message;
  credit: Message;
  marks: string[];
  chapters: { title: Message; rules: RuleData[] }[];
}

interface LessonMoment {
  view: View;
  guide: Message;
  progress: number;
  rival: string | null;
}
