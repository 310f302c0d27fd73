"""Words that no solver offers. The list is model-labelled, and in ROT13 to spare the reader.

It holds words whose main use is to demean a group of people. A word whose everyday sense is
harmless (PANSY, SPADE) is not on it.
"""

import codecs

_ROT13 = """
    nob nobf obpur obpurf obuhax obuhaxf obbat obbatf puvanzna puvanzra puvax puvaxf puvaxl
    puvaxvr puvaxvrf pbbyvr pbbyvrf pbbyl pbba pbbaf qntb qntbf qntbrf qnexrl qnexrlf qnexvr
    qnexvrf qnexl qlxr qlxrf qlxrl qvxrl snt sntf snttbg snttbgf snttbgl snttl sntbg sntbgf
    tvamb tvambf tvambrf tvccb tvccbf tvccl tbyyvjbt tbyyvjbtf tbyyljbt tbbx tbbxf tbl tblvz
    tblf ternfronyy tevatb tevatbf tevatn tlc tlcf tlccrq tlccvat tlccb tlccbf tlccl uror urorf
    ubzb ubzbf ubaxrl ubaxrlf ubaxvr ubaxvrf ubaxl uhaxvr ulzvr vawha vawhaf wnc wncf wrj wrjrq
    wrjvat wrjf wvtnobb wvtnobbf xnssve xnssvef xnsve xnsvef xvxr xvxrf xenhg xenhgf yrfob
    yrfobf yrmmn yrmmvr yrmmvrf yrmml yrmrf yhoen yhoenf zvpx zvpxf zbat zbatf zbatby zbatbyf
    zbatbybvq zbatbybvqf zhynggb zhynggbf zhynggbrf zhag zhagf zhagh anapr anaprf anapl arterff
    arterffrf arteb artebrf artebvq artebvqf avttn avttnf avttnm avttre avttref avttrerq
    avttrevat avttrel avten avgpuvr bpgbebba bpgbebbaf bsnl bsnlf cnxv cnxvf cncvfg cncvfgf
    cvpnavaal cvppnavaal cvpxnavaal cvpxnavaavrf cvxrl cvxrlf cbynpx cbynpxf cbbs cbbsf cbbsgre
    cbbsgref cbbsl cbbir cbbirf cbbil dhnqebba dhnqebbaf enturnq enturnqf erqfxva erqfxvaf
    ergneq ergneqf ergneqrq fnzob fnzobf fpuinegmr furral furravrf furtrgm furznyr fuvxfn
    fuvxfnf fuvxfr fcnm fcnmm fcnmmrf fcvp fcvpf fcvpx fcvpxf fcvx fcvxf fdhnj fdhnjf gbjryurnq
    genaavr genaavrf genaal jrgonpx jrgonpxf juvgrl juvgrlf jvttn jvttre jvttref jbt jbtf jbc
    jbcf lvq lvqf
    qvxvre qvxvrfg qlxvre qlxvrfg snttrevrf snttrel snttvre snttvrfg tbyyvjbtt tbyyvjbttf
    tbyyljbtf ternfronyyf tlccre tlccref tlccvr tlccvrf tlcfgre tlcfgref uhaxrl uhaxvrf yrmm
    yrmmnf yrmmrf zneenab zneenabf zhaghf anapvrf cvpnavaavrf cvppnavaavrf cbbsvre cbbsvrfg
    cbbsgnu cbbsgnuf cbbirel cbbivre cbbivrfg fpuinegmrf furravr furznyrf fuvpxfn fuvpxfnf
    fuvpxfr fuvxfrf fdhnjzna fdhnjzra gbjryurnqf jvttnf jbttvfu
    tvccbrf tblvfu tevatnf uhaxrlf zbatbyvfz avgpuvrf
"""

SLURS = frozenset(codecs.decode(_ROT13, "rot13").split())
