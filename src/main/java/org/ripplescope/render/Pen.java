package org.ripplescope.render;

/** A way to put a network's edges and nodes on a page. */
interface Pen {
  void edges(NetworkDrawing.Lines lines);

  /** Draws from the last to the first, so that the first end up on top. */
  void nodes(int[] nodes);
}
