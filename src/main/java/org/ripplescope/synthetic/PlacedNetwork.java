package org.ripplescope.synthetic;

import java.util.LinkedHashMap;
import java.util.Map;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;
import org.ripplescope.graph.Graph;

/**
 * Ties among users who each have a place in the plane.
 *
 * @param ties edges from follower to followee
 */
public record PlacedNetwork(Graph ties, Doubles x, Doubles y) {
  /** The further columns of users in which a dataset keeps their places. */
  public static final String X = "x";

  public static final String Y = "y";

  /** Users who are numbered from 1. */
  public Users numbered() {
    return Users.of(Texts.generate(ties.nodes(), user -> Integer.toString(user + 1)));
  }

  /** With {@code weighted}, the follows keep the weights of the ties. */
  public Dataset dataset(Users users, boolean weighted) {
    Map<String, Texts> columns = new LinkedHashMap<>(users.extras().columns());
    columns.put(X, Texts.generate(x.size(), user -> Truth.cell(x.get(user))));
    columns.put(Y, Texts.generate(y.size(), user -> Truth.cell(y.get(user))));
    return new Dataset(
        new Users(users.id(), users.name(), new Extras(columns)),
        Posts.NONE,
        Interactions.NONE,
        new Follows(
            Ints.of(ties.sources()),
            Ints.of(ties.targets()),
            weighted ? Doubles.generate(ties.edges(), ties::weight) : Doubles.missing(ties.edges()),
            Extras.NONE,
            Ints.of(),
            Doubles.of()),
        Tokens.NONE,
        Clock.RELATIVE);
  }
}
