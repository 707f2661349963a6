// A lesson's chapters, each known by its picture.

import { dieDrawing } from "../../art/dice.js";
import { movePicture } from "../../art/heraldry.js";
import { html } from "../../dom.js";
import { go, saveInHistory, showPage } from "../../router.js";
import { button } from "../../ui/controls.js";
import { say, t } from "../../words.js";

/** @param {LessonMoment} moment */
export function chapterPicker(moment) {
  if (moment.chapters.length < 2) return null;
  const buttons = moment.chapters.map((chapter) => {
    const title = say(chapter.title);
    const attributes = {
      class: "icon-button",
      "aria-label": title,
      title,
      "aria-current": chapter.name === moment.chapter && "step",
    };
    return button(attributes, () => startChapter(moment, chapter.name), pictureOf(chapter));
  });
  return html("nav", { class: "lesson-chapters", "aria-label": t("learn.chapters") }, buttons);
}

/** @param {LessonMoment} moment */
export function nextChapterButton(moment) {
  const { chapters } = moment;
  const next = chapters.at(chapters.findIndex(({ name }) => name === moment.chapter) + 1);
  if (!next) return null;
  const label = html("span", {}, say(next.title));
  return button({}, () => startChapter(moment, next.name), pictureOf(next), label);
}

/**
 * @param {LessonMoment} moment
 * @param {string} name
 */
export function startChapter(moment, name) {
  if (name !== moment.chapter) return go(`/learn/${moment.view.game}?chapter=${name}`);
  saveInHistory({ lesson: [] });
  return showPage();
}

/** @param {LessonChapter} chapter */
function pictureOf({ picture }) {
  return picture === "six" ? dieDrawing({ face: 6, six: true }) : movePicture(picture);
}
