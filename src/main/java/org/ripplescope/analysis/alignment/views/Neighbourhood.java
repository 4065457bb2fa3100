package org.ripplescope.analysis.alignment.views;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.ripplescope.analysis.alignment.Accounts;
import org.ripplescope.data.Users;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.report.NetworkBuilder;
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
    Users users = side.dataset().users();
    List<Message> legend =
        Names.all(Group.class).stream()
            .map(id -> Message.of("alignment.evidence.group." + id))
            .toList();
    NetworkBuilder network = new NetworkBuilder();
    for (int i = 0; i < members.length; i++) {
      int own = (i == 0 ? Group.SELF : group.apply(members[i])).ordinal();
      network.user(users, members[i], Group.values().length - own, own);
      for (int j = 0; j < members.length; j++) {
        int tie = side.ties().find(members[i], members[j]);
        if (tie >= 0 && (side.direction(tie) & Accounts.OUT) != 0) {
          network.edge(i, j, 1, 0);
        }
      }
    }

    return Figure.of(
            "neighbourhood-" + name,
            "alignment.evidence.neighbourhood",
            network
                .layOut(1, progress.quiet())
                .build(legend, List.of(Network.EdgeStyle.solid("alignment.evidence.tie"))),
            members.length - 1,
            side.ties().degree(centre))
        .about(users.label(centre), name.toUpperCase(Locale.ROOT));
  }
}
