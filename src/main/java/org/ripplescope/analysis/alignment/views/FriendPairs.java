package org.ripplescope.analysis.alignment.views;

import java.util.List;
import java.util.function.IntFunction;
import org.ripplescope.analysis.alignment.Accounts;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.views.Neighbourhood.Group;
import org.ripplescope.data.Users;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.report.NetworkBuilder;
import org.ripplescope.task.Message;

/** Two accounts face to face, with each shared friend's two accounts on one line. */
final class FriendPairs {
  private static final int MOST = 8;

  /** How far the friends and the accounts stand from the middle; the rows span -1 to 1. */
  private static final double FRIENDS_X = 0.65;

  private static final double ACCOUNTS_X = 1.9;

  private FriendPairs() {}

  /**
   * @param shared the friends in A, whose counterparts are in {@code paired}
   */
  static Figure figure(
      NetworkPair networks, int a, int b, int[] shared, Pairs paired, IntFunction<Group> group) {
    Users inA = networks.a().dataset().users();
    Users inB = networks.b().dataset().users();
    NetworkBuilder network =
        new NetworkBuilder()
            .user(inA, a, 8, 0)
            .at(-ACCOUNTS_X, 0)
            .user(inB, b, 8, 0)
            .at(ACCOUNTS_X, 0);
    int drawn = Math.min(MOST, shared.length);
    for (int row = 0; row < drawn; row++) {
      int friend = shared[row];
      int kind = group.apply(friend).ordinal();
      int left = network.nodes();
      double y = 1 - (2.0 * row + 1) / drawn;
      network
          .user(inA, friend, 1, kind)
          .at(-FRIENDS_X, y)
          .user(inB, paired.ofA(friend), 1, kind)
          .at(FRIENDS_X, y);
      tie(network, 0, left, networks.a(), a, friend);
      tie(network, 1, left + 1, networks.b(), b, paired.ofA(friend));
      network.edge(left, left + 1, 1, 1);
    }
    List<Network.EdgeStyle> lines =
        List.of(
            Network.EdgeStyle.solid("alignment.evidence.tie"),
            new Network.EdgeStyle(Message.of("alignment.evidence.same"), true));
    return Figure.of(
            "friend-pairs",
            "alignment.evidence.pairs",
            network.build(
                Message.each("alignment.evidence.group", "self", "shared-anchor", "shared-match"),
                lines),
            drawn,
            shared.length)
        .about(shared.length, networks.a().ties().degree(a), networks.b().ties().degree(b));
  }

  /** With an arrow for each way that the tie goes. */
  private static void tie(
      NetworkBuilder network, int own, int other, Accounts side, int account, int friend) {
    byte ways = side.direction(side.ties().find(account, friend));
    if ((ways & Accounts.OUT) != 0) {
      network.edge(own, other, 1, 0);
    }
    if ((ways & Accounts.IN) != 0) {
      network.edge(other, own, 1, 0);
    }
  }
}
