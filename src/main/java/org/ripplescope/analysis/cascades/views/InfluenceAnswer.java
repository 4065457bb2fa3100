package org.ripplescope.analysis.cascades.views;

import java.util.ArrayList;
import java.util.List;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.influence.RepostCounts;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Users;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Interval;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;

/** Who draws the most reposts, as far as the data can tell. */
final class InfluenceAnswer {
  private InfluenceAnswer() {}

  static Report of(CascadeData data, Leaders leaders) {
    Cascades cascades = data.cascades();
    Users users = data.dataset().users();
    int[] top = leaders.influentials();
    List<Message> doubts = new ArrayList<>();
    double tied = tiedShare(cascades);
    if (tied > 0.5) {
      doubts.add(Message.of("lis.doubt.ties", tied));
    }
    if (!leaders.repeated()) {
      doubts.add(Message.of(cascades.count() == 1 ? "lis.doubt.one-cascade" : "lis.doubt.once"));
    } else if (top.length == 0) {
      doubts.add(
          Message.of(
              2 * cascades.knownParents() < cascades.reposts()
                  ? "lis.doubt.nobody.parents"
                  : "lis.doubt.nobody"));
    }
    Answer answer =
        top.length == 0
            ? new Answer(doubts, counted(users, leaders), List.of())
            : new Answer(
                doubts, finding(users, leaders, top), List.of(headline(users, leaders, top[0])));
    Report report = Report.of(answer);
    int unknown = cascades.reposts() - cascades.knownParents();
    return unknown == 0
        ? report
        : report.withNote(Message.of("lis.note.shared", unknown, cascades.reposts()));
  }

  /** Of all reposts, those with no parent that are as early as the event before them. */
  private static double tiedShare(Cascades cascades) {
    double tied = 0;
    for (int c = 0; c < cascades.count(); c++) {
      for (int event = cascades.start(c) + 1; event < cascades.end(c); event++) {
        boolean open =
            cascades.parent(event) == Ints.MISSING
                && cascades.time(event) == cascades.time(event - 1);
        tied += open ? 1 : 0;
      }
    }
    return tied / cascades.reposts();
  }

  /** Where users cannot be compared, the plain count can still be told. */
  private static Message counted(Users users, Leaders leaders) {
    RepostCounts counts = leaders.influence().counts();
    int[] most = Sorted.top(leaders.ranking(), counts::known, 2);
    return leaders.repeated() || counts.known(most[0]) == counts.known(most[1])
        ? Message.NONE
        : Message.of("lis.finding.counted", users.label(most[0]), counts.known(most[0]));
  }

  private static Message finding(Users users, Leaders leaders, int[] top) {
    String first = users.label(top[0]);
    if (leaders.worstRank(top[0]) == 1) {
      return Message.of("lis.finding.leader", first);
    }
    return top.length == 1
        ? Message.of("lis.finding.one", first)
        : Message.of("lis.finding.group", first, users.label(top[1]));
  }

  private static Headline headline(Users users, Leaders leaders, int user) {
    RepostCounts counts = leaders.influence().counts();
    Interval value = leaders.expected().of(user);
    return new Headline(
        Message.of("lis.headline", users.label(user)),
        Message.of("lis.table.expected"),
        Headline.Unit.NUMBER,
        value,
        Message.of("lis.headline.average"),
        leaders.average(),
        Headline.Verdict.UNRANKED,
        Message.of(
            "lis.headline.cases", Math.round(counts.received(user)), counts.appearances(user)));
  }
}
