package org.ripplescope.analysis.alignment.views;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.ripplescope.analysis.alignment.Accounts;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Users;
import org.ripplescope.graph.ForceAtlas2;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/** One account's neighbours, by what they say about a match. */
final class Neighbourhood {
  private static final int MOST_NEIGHBOURS = 60;

  /** The colours of the figure, in the order in which neighbours are kept. */
  enum Group {
    SELF,
    SHARED_ANCHOR,
    SHARED_MATCH,
    OTHER
  }

  private Neighbourhood() {}

  static IntStream ordered(Accounts side, int centre, IntFunction<Group> group) {
    return side.ties()
        .successors(centre)
        .boxed()
        .sorted(Comparator.comparing(group::apply))
        .mapToInt(x -> x);
  }

  static Figure figure(
      String name, Accounts side, int centre, IntFunction<Group> group, Progress progress) {
    int[] members =
        IntStream.concat(IntStream.of(centre), ordered(side, centre, group).limit(MOST_NEIGHBOURS))
            .toArray();
    IntArrayList sources = new IntArrayList();
    IntArrayList targets = new IntArrayList();
    for (int i = 0; i < members.length; i++) {
      for (int j = 0; j < members.length; j++) {
        int tie = side.ties().find(members[i], members[j]);
        if (tie >= 0 && (side.direction(tie) & Accounts.OUT) != 0) {
          sources.add(i);
          targets.add(j);
        }
      }
    }
    ForceAtlas2.Positions places =
        ForceAtlas2.layout(
            members.length, sources.toIntArray(), targets.toIntArray(), 1, progress.quiet());
    Users users = side.dataset().users();
    Ints groups =
        Ints.generate(
            members.length, i -> (i == 0 ? Group.SELF : group.apply(members[i])).ordinal());
    return new Figure(
        "neighbourhood-" + name,
        Message.of(
            "alignment.evidence.neighbourhood", users.label(centre), name.toUpperCase(Locale.ROOT)),
        Message.of(
            "alignment.evidence.neighbourhood.caption",
            members.length - 1,
            side.ties().degree(centre)),
        new Network(
            new Network.Nodes(
                users.id().select(members),
                users.labels(members),
                Doubles.of(places.x()),
                Doubles.of(places.y()),
                Doubles.generate(members.length, i -> Group.values().length - groups.get(i)),
                groups,
                Doubles.missing(members.length)),
            new Network.Edges(
                Ints.of(sources.toIntArray()),
                Ints.of(targets.toIntArray()),
                Doubles.generate(sources.size(), _ -> 1),
                Ints.generate(sources.size(), _ -> 0)),
            Names.all(Group.class).stream()
                .map(id -> Message.of("alignment.evidence.group." + id))
                .toList(),
            List.of(new Network.EdgeStyle(Message.of("alignment.evidence.tie"), false)),
            Message.NONE));
  }
}
