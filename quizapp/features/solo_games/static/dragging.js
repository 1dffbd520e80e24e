// Dragging a button with a mouse, a finger or a pen. A press that hardly moves is left to be a click.

import { distance } from "./dom.js";

const SLOP_PX = 8;

/** Calls `onMove` and then `onDrop` with the pointer's point and whether it is a finger, or `onCancel`. One drag at a time. */
export function dragButtons(element, { onPress, onMove, onDrop, onCancel }) {
  let drag = null;
  const pointOf = (event) => [event.clientX, event.clientY];
  const isOurs = (event) => drag && event.pointerId === drag.id;

  element.addEventListener("pointerdown", (event) => {
    const button = event.target.closest("button:enabled");
    if (drag || !button || event.button) return;
    drag = { id: event.pointerId, start: pointOf(event), moved: false };
    button.setPointerCapture(event.pointerId);
    onPress(button);
  });
  element.addEventListener("pointermove", (event) => {
    if (!isOurs(event)) return;
    drag.moved = drag.moved || distance(drag.start, pointOf(event)) > SLOP_PX;
    if (drag.moved) onMove(pointOf(event), event.pointerType === "touch");
  });
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"]) {
    element.addEventListener(type, (event) => {
      if (!isOurs(event)) return;
      const { moved } = drag;
      drag = null;
      if (moved && type === "pointerup") onDrop(pointOf(event), event.pointerType === "touch");
      else if (moved) onCancel();
    });
  }
}
