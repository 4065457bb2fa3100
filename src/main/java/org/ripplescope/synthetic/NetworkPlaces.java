package org.ripplescope.synthetic;

import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.ripplescope.data.Doubles;
import org.ripplescope.graph.ForceAtlas2;
import org.ripplescope.graph.Graph;

/** Places for generated networks, quick enough to follow a slider. */
final class NetworkPlaces {
  /** Up to this many users are laid out by their ties. */
  private static final int MOST_LAID_OUT = 150;

  private static final int LAYOUT_STEPS = 200;
  private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

  /** On a plain circle, the ties to near neighbours would lie on top of each other. */
  private static final double ZIGZAG = 0.16;

  private NetworkPlaces() {}

  static PlacedNetwork circle(Graph ties) {
    int users = ties.nodes();
    boolean staggered = users > 12 && ties.edges() > 2 * users;
    return polar(
        ties,
        user -> staggered && user % 2 == 1 ? 1 - ZIGZAG : 1,
        user -> Math.PI / 2 - 2 * Math.PI * user / users);
  }

  /** In GraphStream's order, which adds a column and then a row to the square so far. */
  static PlacedNetwork grid(Graph ties, int side) {
    double[] x = new double[side * side];
    double[] y = new double[x.length];
    for (int user = 0; user < x.length; user++) {
      int shell = (int) Math.sqrt(user);
      int along = user - shell * shell;
      x[user] = along < shell ? shell : along - shell;
      y[user] = Math.min(along, shell);
    }
    return new PlacedNetwork(ties, Doubles.of(x), Doubles.of(y));
  }

  /** By the ties where they are few, and else a disc for each group, its first users inmost. */
  static PlacedNetwork free(Graph ties, int groups, long seed) {
    int users = ties.nodes();
    if (users <= MOST_LAID_OUT && groups == 1) {
      ForceAtlas2 layout = new ForceAtlas2(users, ties.sources(), ties.targets(), seed);
      IntStream.range(0, LAYOUT_STEPS).forEach(_ -> layout.step());
      ForceAtlas2.Positions places = layout.positions();
      return new PlacedNetwork(ties, Doubles.of(places.x()), Doubles.of(places.y()));
    }
    IntUnaryOperator group = user -> user * groups / users;
    IntUnaryOperator member =
        user -> user - NetworkKind.firstOf(group.applyAsInt(user), groups, users);
    PlacedNetwork discs =
        polar(
            ties,
            user -> Math.sqrt((member.applyAsInt(user) + 0.5) * groups / users),
            user -> GOLDEN_ANGLE * member.applyAsInt(user));
    double apart = groups == 1 ? 0 : 1.3 / Math.sin(Math.PI / groups);
    PlacedNetwork centres =
        polar(
            ties, _ -> apart, user -> Math.PI * (2 * group.applyAsInt(user) + groups - 1) / groups);
    return new PlacedNetwork(
        ties,
        Doubles.generate(users, user -> centres.x().get(user) + discs.x().get(user)),
        Doubles.generate(users, user -> centres.y().get(user) + discs.y().get(user)));
  }

  private static PlacedNetwork polar(
      Graph ties, IntToDoubleFunction radius, IntToDoubleFunction angle) {
    return new PlacedNetwork(
        ties,
        Doubles.generate(
            ties.nodes(), user -> radius.applyAsDouble(user) * Math.cos(angle.applyAsDouble(user))),
        Doubles.generate(
            ties.nodes(),
            user -> radius.applyAsDouble(user) * Math.sin(angle.applyAsDouble(user))));
  }
}
