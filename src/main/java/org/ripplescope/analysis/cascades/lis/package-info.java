/** Latent influence and susceptibility (LIS), fitted as in Liao et al. 2016. */
@NullMarked
package org.ripplescope.analysis.cascades.lis;

import org.jspecify.annotations.NullMarked;
