package org.ripplescope.lesson;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * The state of a toy: the sliders that have been moved, the step, and the nodes that have been
 * clicked.
 */
public record ToyState(Map<ToySlider, Double> moved, int step, Set<Integer> clicked) {
  public ToyState {
    moved = Map.copyOf(moved);
    clicked = Set.copyOf(clicked);
  }

  public ToyState(Map<ToySlider, Double> moved, int step) {
    this(moved, step, Set.of());
  }

  public double get(ToySlider knob) {
    return moved.getOrDefault(knob, knob.start());
  }

  public int whole(ToySlider knob) {
    return (int) get(knob);
  }

  public ToyState with(ToySlider knob, double value) {
    Map<ToySlider, Double> changed = new HashMap<>(moved);
    changed.put(knob, knob.snap(value));
    return new ToyState(changed, step, clicked);
  }

  public ToyState at(int other) {
    return new ToyState(moved, other, clicked);
  }

  /**
   * After a click on a node, which takes back an earlier one on it, and unless there may be {@code
   * several}, on any other.
   */
  public ToyState clicking(int node, boolean several) {
    Set<Integer> changed = new HashSet<>(several ? clicked : Set.of());
    changed.add(node);
    if (clicked.contains(node)) {
      changed.remove(node);
    }
    return new ToyState(moved, step, changed);
  }

  /** A clicked node from {@code first} up to but not {@code end}, or else the usual one. */
  public int focus(int first, int end, int usual) {
    return clicked.stream()
        .filter(node -> node >= first && node < end)
        .min(Integer::compare)
        .orElse(usual);
  }

  /** The clicked nodes in order. */
  public int[] picked() {
    return clicked.stream().mapToInt(Integer::intValue).sorted().toArray();
  }
}
