package org.ripplescope.synthetic;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.recommend.RecommendModel;
import org.ripplescope.analysis.recommend.Suggestions;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Heatmap;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Whether users are offered posts on their true topic. */
public final class TasteRecovery {
  private static final String ID = "true-topic";
  public static final Recovery<RecommendModel> RECOVERY = Recovery.of(ID, TasteRecovery::of);
  private static final int MOST_USERS = 1000;
  private static final int MOST_TOPICS = 50;
  private static final int TOP = 10;

  private TasteRecovery() {}

  private static Assessment of(RecommendModel model, Dataset data, Progress progress) {
    Texts ofUsers = data.users().extras().find(Truth.TOPIC).orElse(Texts.of());
    Texts ofPosts = data.posts().extras().find(Truth.TOPIC).orElse(Texts.of());
    if (!ofUsers.anyPresent() || !ofPosts.anyPresent()) {
      return Assessment.NONE;
    }
    Texts topics =
        Texts.of(ofUsers.stream().filter(t -> !t.isEmpty()).distinct().limit(MOST_TOPICS).toList());
    IdIndex index = new IdIndex(topics);
    int[] userTopic = index.findAll(ofUsers);
    int[] postTopic = index.findAll(ofPosts);
    int[] postRow = new IdIndex(data.posts().id()).findAll(model.feed().facts().posts());
    int[] numbers = model.feed().numbers(data.users());
    int[] users =
        Recovery.some(
            IntStream.range(0, numbers.length)
                .filter(u -> numbers[u] != Ints.MISSING && userTopic[u] != Ints.MISSING),
            MOST_USERS);
    List<Suggestions> lists =
        model
            .posts()
            .suggestAll(Arrays.stream(users).map(u -> numbers[u]).toArray(), _ -> TOP, progress);
    int size = topics.size();
    double[] counts = new double[size * size];
    double[] offered = new double[size];
    for (int i = 0; i < users.length; i++) {
      int own = userTopic[users[i]];
      for (int post : lists.get(i).first(TOP, _ -> true).items()) {
        int topic = postTopic[postRow[post]];
        offered[own]++;
        if (topic != Ints.MISSING) {
          counts[own * size + topic]++;
        }
      }
    }
    double right =
        IntStream.range(0, size).mapToDouble(topic -> counts[topic * size + topic]).sum();
    Function<Message, Heatmap.Side> side = label -> Heatmap.Categories.of(label, topics);
    return Recovery.scored(
        ID,
        right / Math.max(1, Arrays.stream(offered).sum()),
        Message.of("recovery.taste.caption", TOP),
        new Heatmap(
            side.apply(Message.of("recovery.taste.offered")),
            side.apply(Message.of("recovery.taste.true")),
            Axis.linear("recovery.taste.share").between(0, 1),
            Doubles.generate(counts.length, cell -> counts[cell] / offered[cell / size])));
  }
}
