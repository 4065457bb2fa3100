package org.ripplescope.study.simulation.lessons;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.graph.Graph;
import org.ripplescope.study.simulation.SandboxNetwork;
import org.ripplescope.synthetic.PlacedNetwork;

/** Small networks whose users are the letters from A on. */
final class ToyNetworks {
  private ToyNetworks() {}

  static int row(char letter) {
    return letter - 'A';
  }

  /** Mutual ties, written as "AB AC". */
  static Graph ties(int users, String pairs) {
    List<String> each = Pattern.compile(" ").splitAsStream(pairs.strip()).toList();
    Graph forth =
        Graph.of(
            users,
            each.stream().mapToInt(pair -> row(pair.charAt(0))).toArray(),
            each.stream().mapToInt(pair -> row(pair.charAt(1))).toArray());
    return forth.plus(forth.transpose());
  }

  /** {@code places} has the x and the y of each user. */
  static SandboxNetwork of(Graph ties, boolean weighted, double[][] places) {
    int users = ties.nodes();
    return SandboxNetwork.of(
        Users.of(Texts.generate(users, user -> Character.toString('A' + user))),
        new PlacedNetwork(
            ties,
            Doubles.generate(users, user -> places[user][0]),
            Doubles.generate(users, user -> places[user][1])),
        Doubles.missing(users),
        weighted);
  }

  /**
   * Clockwise from the left, on an ellipse; every second user is {@code inset} towards its middle.
   */
  static double[][] ring(int users, double inset) {
    return IntStream.range(0, users)
        .mapToObj(
            user -> {
              double angle = 2 * Math.PI * user / users;
              double in = user % 2 * inset;
              return new double[] {-(1.7 - in) * Math.cos(angle), (1 - in) * Math.sin(angle)};
            })
        .toArray(double[][]::new);
  }
}
