/** The default forecast: a learned ranker of next users, with models of parent and size. */
@NullMarked
package org.ripplescope.analysis.cascades.ranker;

import org.jspecify.annotations.NullMarked;
