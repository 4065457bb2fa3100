package org.ripplescope.analysis.cascades.pairs;

import static org.ripplescope.analysis.cascades.pairs.LinkPrior.POINTS;

import java.util.Arrays;
import org.apache.commons.math3.stat.StatUtils;

/**
 * The posterior of one link's rate r: the prior, times exp(-r exposure), times 1 + r ratio for each
 * repost, where the ratio is this source's hazard at a rate of one over that of all the others. It
 * is used for one link after another, and tallies them.
 */
final class LinkPosterior {
  /** The product moves into logs before it can overflow. */
  private static final double HUGE = 1e200;

  private final LinkPrior prior;
  private final double[] rates;
  private final double[] belief = new double[POINTS];
  private final double[] logs = new double[POINTS];
  private final double[] mass = new double[POINTS];
  private double exposure;
  private boolean inLogs;
  private double unlinked;
  private double usedLinks;

  LinkPosterior(LinkPrior prior) {
    this.prior = prior;
    rates = prior.rates();
  }

  void begin(double linkExposure) {
    exposure = linkExposure;
    inLogs = false;
    Arrays.fill(belief, 1);
  }

  void addRepost(double ratio) {
    for (int point = 0; point < POINTS; point++) {
      belief[point] *= 1 + rates[point] * ratio;
    }
    if (belief[POINTS - 1] > HUGE) {
      for (int point = 0; point < POINTS; point++) {
        logs[point] = (inLogs ? logs[point] : -rates[point] * exposure) + Math.log(belief[point]);
        belief[point] = 1;
      }
      inLogs = true;
    }
  }

  /** Normalises the belief and tallies the link. */
  void finish() {
    double shift = inLogs ? Math.max(0, StatUtils.max(logs)) : 0;
    unlinked = (inLogs ? Math.exp(-shift) : 1) / prior.odds();
    double total = unlinked;
    double idle = 0;
    // The rates double along the grid, so one exponential serves them all.
    double survival = Math.exp(-rates[0] * exposure);
    for (int point = 0; point < POINTS; point++) {
      double weight = prior.weights()[point] * (inLogs ? Math.exp(logs[point] - shift) : survival);
      belief[point] *= weight;
      total += belief[point];
      idle += inLogs ? 0 : weight;
      survival *= survival;
    }
    double share = 1 / total;
    for (int point = 0; point < POINTS; point++) {
      belief[point] *= share;
      mass[point] += belief[point];
    }
    unlinked *= share;
    usedLinks += 1 - unlinked - idle * share;
  }

  double probability() {
    return 1 - unlinked;
  }

  double mean() {
    double mean = 0;
    for (int point = 0; point < POINTS; point++) {
      mean += belief[point] * rates[point];
    }
    return mean;
  }

  /** The mean rate as it would be had the repost with this ratio not been added. */
  double meanWithout(double ratio) {
    double total = unlinked;
    double sum = 0;
    for (int point = 0; point < POINTS; point++) {
      double rest = belief[point] / (1 + rates[point] * ratio);
      total += rest;
      sum += rest * rates[point];
    }
    return sum / total;
  }

  /** The expected number of the links so far at each rate. */
  double[] mass() {
    return mass;
  }

  /** The expected number of the links so far that exist and have passed on a post. */
  double usedLinks() {
    return usedLinks;
  }
}
