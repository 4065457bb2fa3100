package org.ripplescope.analysis.cascades.lis;

import java.util.List;
import java.util.Optional;
import org.ripplescope.analysis.AbstractMethod;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.analysis.cascades.SentimentClasses;
import org.ripplescope.analysis.cascades.SurvivalModel;
import org.ripplescope.analysis.cascades.TimeScale;
import org.ripplescope.analysis.cascades.TrainingCoverage;
import org.ripplescope.analysis.cascades.views.CascadeReport;
import org.ripplescope.analysis.cascades.views.LisFactors;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Sent LIS and CT LIS (Liao et al., Chinese Journal of Computers 2016): a survival model whose
 * transmission rates are products of influence and susceptibility vectors, fitted by projected
 * Adadelta for a fixed number of epochs. The sentiment classes share no parameter, so they are
 * fitted side by side.
 */
public final class Lis extends AbstractMethod<CascadeModel> {
  /** Whether the fit is the one that works or the one in the paper. */
  public enum Variant {
    REPAIRED,
    PRINTED
  }

  static final Option<Variant> VARIANT = Option.choice("lis.option.variant", Variant.REPAIRED);
  static final Option<Integer> DIMENSIONS = Option.whole("lis.option.dimensions", 8, 1, 128);
  static final Option<Integer> EPOCHS = Option.whole("lis.option.epochs", 40, 1, 10_000);
  static final Option<Optional<Integer>> NEGATIVES =
      Option.of(
          "lis.option.negatives", new Domain.WordOr<>("all", new Domain.Whole(1, 10_000)), "50");
  private static final Option<Boolean> PARENTS = Option.flag("lis.option.parents", true);
  static final Option<Integer> BATCH = Option.whole("lis.option.batch", 12, 1, 1000).asAdvanced();

  private final boolean bySentiment;

  private Lis(boolean bySentiment) {
    super(
        bySentiment ? "sent-lis" : "ct-lis",
        List.of(
            VARIANT,
            DIMENSIONS,
            EPOCHS,
            NEGATIVES,
            PARENTS,
            TimeScale.UNIT,
            TimeScale.WINDOW,
            BATCH));
    this.bySentiment = bySentiment;
  }

  /** {@code sent-lis}: vectors for each sentiment. */
  public static Lis bySentiment() {
    return new Lis(true);
  }

  /** {@code ct-lis}: one class. */
  public static Lis oneClass() {
    return new Lis(false);
  }

  /** A model of one class whose vectors are given and not fitted, with a time unit of 1. */
  public static SurvivalModel given(Texts users, LisFactors factors) {
    TrainingCoverage coverage =
        new TrainingCoverage(users, Texts.of(), Doubles.of(), SentimentClasses.ONE);
    return LisModel.of(
        coverage, Ints.of(), new TimeScale(1, 0, 0), List.of(factors), new double[0]);
  }

  @Override
  public double memory(Sizes sizes, Options options) {
    double negatives = options.get(NEGATIVES).map(Integer::doubleValue).orElse(sizes.users());
    double members = 1000;
    double gradients = Float.BYTES * (negatives + members) * options.get(BATCH);
    double factorsAndAdadelta = 36 * sizes.users();
    int classes = bySentiment ? sizes.classes() : 1;
    return CascadeData.memory(sizes)
        + (factorsAndAdadelta + gradients) * options.get(DIMENSIONS) * classes;
  }

  @Override
  public SurvivalModel fit(Inputs inputs, Options options, long seed, Progress progress) {
    progress.stage(Message.of("lis.stage"));
    CascadeData labelled = CascadeData.of(inputs, options, seed);
    CascadeData data = bySentiment ? labelled : labelled.oneClass();
    TimeScale scale = TimeScale.of(data.cascades(), options);
    progress.checkCancelled();
    Negatives negatives = new Negatives(data, options);
    progress.checkCancelled();
    boolean useParents = options.get(PARENTS) && options.get(VARIANT) == Variant.REPAIRED;
    List<Descent> classes =
        Parallel.map(
            data.classCount(),
            k ->
                new Descent(
                    new Episodes(data, k, scale, negatives, useParents),
                    options,
                    Streams.derive(seed, k)));
    double[] loss = new double[options.get(EPOCHS)];
    int reposts = data.cascades().events() - data.cascades().count();
    for (int done = 0; done < loss.length; done++) {
      int epoch = done;
      for (double part : Parallel.map(classes.size(), k -> classes.get(k).epoch(epoch, progress))) {
        loss[epoch] += part / reposts;
      }
      progress.update((epoch + 1.0) / loss.length);
      CascadeReport.previewLoss(loss, epoch + 1, progress);
    }
    List<LisFactors> factors = classes.stream().map(Descent::factors).toList();
    return LisModel.of(data.coverage(), data.sentiments(), scale, factors, loss);
  }

  @Override
  public CascadeModel restore(ModelState state) {
    return LisModel.restore(state);
  }
}
