package org.ripplescope.synthetic;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.opinion.OpinionModel;
import org.ripplescope.analysis.opinion.Topic;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.task.Message;

/** Whether a ranking starts with the leaders who were planted on its topic. */
public final class LeaderRecovery {
  private static final String ID = "true-leaders";
  public static final Recovery<OpinionModel> RECOVERY =
      Recovery.of(ID, (model, data, _) -> of(model, data));
  private static final int MOST_BARS = 30;

  private LeaderRecovery() {}

  private static Assessment of(OpinionModel model, Dataset data) {
    Users users = data.users();
    Optional<Texts> topics = users.extras().find(Truth.LEADS_ON);
    if (topics.isEmpty()) {
      return Assessment.NONE;
    }
    List<String> asked = words(model.options().get(Topic.QUERY));
    IntPredicate leads = user -> !Collections.disjoint(asked, words(topics.get().get(user)));
    int planted = (int) IntStream.range(0, users.size()).filter(leads).count();
    if (planted == 0) {
      return Recovery.note(
          Message.of(
              "recovery.leaders.other-topic",
              topics.get().stream()
                  .filter(topic -> !topic.isEmpty())
                  .distinct()
                  .limit(MOST_BARS)
                  .collect(Collectors.joining(", "))));
    }
    int[] order = model.standings().order();
    long found = Arrays.stream(order).limit(planted).filter(leads).count();
    int[] places =
        IntStream.range(0, order.length)
            .filter(place -> place < 1.5 * planted || leads.test(order[place]))
            .limit(MOST_BARS)
            .toArray();
    int[] shown = Arrays.stream(places).map(place -> order[place]).toArray();
    BiFunction<Message, IntPredicate, Bars.Series> series =
        (label, member) ->
            Bars.Series.of(
                label,
                Doubles.generate(
                    shown.length,
                    i -> member.test(shown[i]) ? model.standings().scores().get(shown[i]) : 0));
    return Recovery.scored(
        ID,
        (double) found / planted,
        Message.of("recovery.leaders.caption", found, planted),
        new Bars(
            Texts.generate(shown.length, i -> (places[i] + 1) + ". " + users.label(shown[i])),
            users.id().select(shown),
            Axis.linear("recovery.leaders.score"),
            List.of(
                series.apply(Message.of("recovery.leaders.planted"), leads),
                series.apply(Message.of("recovery.leaders.others"), leads.negate())),
            true));
  }

  private static List<String> words(String text) {
    return Arrays.stream(text.toLowerCase(Locale.ROOT).split("[\\s\\p{P}]+", -1))
        .filter(word -> !word.isEmpty())
        .toList();
  }
}
