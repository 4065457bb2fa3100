package org.ripplescope.render.network;

/** A way to put a network's edges and nodes on a page. */
interface Pen {
  /**
   * More edges than this lose their arrowheads and weights, and on an image are drawn as pixels.
   */
  int MOST_SHAPES = 1200;

  void edges(NetworkDrawing.Lines lines);

  /** Draws from the last to the first, so that the first end up on top. */
  void nodes(int[] nodes);
}
