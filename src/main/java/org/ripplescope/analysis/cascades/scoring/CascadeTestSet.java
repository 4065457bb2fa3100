package org.ripplescope.analysis.cascades.scoring;

import org.ripplescope.analysis.cascades.TypicalSize;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;

/**
 * The held-out cascades of a fold.
 *
 * @param candidates the users who may be asked about: those of every cascade that the split lists
 * @param constant the best constant forecast of size, from the training cascades
 * @param asked the share of the events at which the next user is asked for
 * @param timed the share of those at which it is asked with the time too
 * @param end when the data ends, and with it every cascade that was still growing
 */
record CascadeTestSet(
    Dataset dataset,
    Cascades cascades,
    Ints candidates,
    TypicalSize constant,
    double asked,
    double timed,
    double end) {}
