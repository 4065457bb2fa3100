package org.ripplescope.analysis.cascades;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.influence.DirectReposts;
import org.ripplescope.analysis.cascades.influence.EventWindow;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Whom each repost came from. A known parent has all of it; any other repost is shared among the
 * earlier members in proportion to the model's parent scores.
 */
public record ParentShares(
    CascadeModel model,
    Cascades cascades,
    Ints sentiments,
    IntUnaryOperator modelUser,
    double rootOdds) {
  /** Up to this position in a cascade, every earlier member is a possible parent. */
  private static final int EXACT = 512;

  /** Beyond it, events go in windows of this many, each seeing the root and the window before. */
  private static final int WINDOW = 128;

  private static final int WINDOWS_AT_ONCE = 256;

  /** Takes the part of a repost that came from an earlier event. */
  public interface Sink {
    void accept(int event, int parentEvent, double share);
  }

  private ParentShares(
      CascadeModel model, Cascades cascades, Ints sentiments, IntUnaryOperator modelUser) {
    this(model, cascades, sentiments, modelUser, UnnamedParents.rootOdds(cascades));
  }

  /** For the data that the model was fitted on. */
  public ParentShares(CascadeModel model, CascadeData data) {
    this(model, data.cascades(), data.sentiments(), user -> user);
  }

  /** For cascades of a dataset that the model need not have seen. */
  public static ParentShares in(Dataset dataset, Cascades cascades, CascadeModel model) {
    int[] modelUser = Replay.match(model, dataset);
    Ints labels = Cascades.sentiments(dataset);
    Ints sentiments = Ints.generate(cascades.count(), c -> labels.get(cascades.post(c)));
    return new ParentShares(model, cascades, sentiments, user -> modelUser[user]);
  }

  /** What each event drew, with the unnamed parents shared out. */
  public DirectReposts directReposts(int users, Progress progress) {
    DirectReposts reposts = new DirectReposts(cascades, users);
    forEachWindow(
        window -> {
          DirectReposts.Part part = reposts.new Part(window);
          share(window, part::accept);
          return part;
        },
        DirectReposts.Part::book,
        progress);
    return reposts;
  }

  /** Works on all windows side by side, and hands the results over in order. */
  public <T> void forEachWindow(
      Function<EventWindow, T> work, Consumer<T> done, Progress progress) {
    progress.stage(Message.of("diffusion.stage"));
    List<EventWindow> windows =
        IntStream.range(0, cascades.count()).boxed().flatMap(c -> windows(c).stream()).toList();
    for (int first = 0; first < windows.size(); first += WINDOWS_AT_ONCE) {
      progress.update((double) first / windows.size());
      List<EventWindow> some =
          windows.subList(first, Math.min(windows.size(), first + WINDOWS_AT_ONCE));
      Parallel.map(some.size(), w -> work.apply(some.get(w)), progress.quiet()).forEach(done);
    }
  }

  public List<EventWindow> windows(int cascade) {
    int start = cascades.start(cascade);
    int end = cascades.end(cascade);
    List<EventWindow> windows = new ArrayList<>();
    windows.add(new EventWindow(cascade, start + 1, start + 1, Math.min(end, start + EXACT)));
    for (int from = start + EXACT; from < end; from += WINDOW) {
      windows.add(new EventWindow(cascade, from - WINDOW, from, Math.min(end, from + WINDOW)));
    }
    return windows;
  }

  /** A repost of which the model can say nothing gets no share. */
  public void share(EventWindow window, Sink sink) {
    int root = cascades.start(window.cascade());
    int lastUnknown = Ints.MISSING;
    for (int event = window.from(); event < window.to(); event++) {
      if (cascades.parent(event) == Ints.MISSING) {
        lastUnknown = event;
      } else {
        sink.accept(event, root + cascades.parent(event), 1);
      }
    }
    if (lastUnknown == Ints.MISSING) {
      return;
    }
    CascadeModel.CascadeState state = model.newCascade(sentiments.get(window.cascade()));
    IntArrayList members = new IntArrayList();
    double[] scores = new double[window.to() - window.seenFrom() + 1];
    for (int event = root; event <= lastUnknown; event = Math.max(event + 1, window.seenFrom())) {
      int user = modelUser.applyAsInt(cascades.user(event));
      double time = cascades.time(event);
      if (event >= window.from() && cascades.parent(event) == Ints.MISSING && !members.isEmpty()) {
        if (user == Ints.MISSING) {
          state.scoreParentsOfStranger(time, scores);
        } else {
          state.scoreParents(user, time, scores);
        }
        scores[0] *= members.getInt(0) == root ? rootOdds : 1;
        divide(event, members, scores, sink);
      }
      if (user != Ints.MISSING) {
        state.observe(user, time);
        members.add(event);
      } else if (state.observeStranger(time)) {
        members.add(event);
      }
    }
  }

  private static void divide(int event, IntArrayList members, double[] scores, Sink sink) {
    double total = 0;
    for (int member = 0; member < members.size(); member++) {
      total += scores[member];
    }
    for (int member = 0; total > 0 && member < members.size(); member++) {
      sink.accept(event, members.getInt(member), scores[member] / total);
    }
  }
}
