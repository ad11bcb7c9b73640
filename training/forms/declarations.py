"""What a developer declares on an input: its type, name, id and autocomplete."""

from forms.draft import Draft

# By value: full names, abbreviations, pinyin, types, autocomplete.
_TABLE = {
    "name": ("name full_name contact_name real_name receiver", "nm cname realname", "xingming xm lxr", "", "name"),
    "given_name": ("first_name given_name", "fname fn first", "ming", "", "given-name"),
    "family_name": ("last_name surname family_name", "lname ln last", "xing", "", "family-name"),
    "username": ("user_name login account user_id", "user uname uid", "yhm zhanghao", "", "username"),
    "phone": ("phone mobile phone_number telephone", "tel mob ph", "shouji sjh dianhua", "tel tel number", "tel"),
    "email": ("email email_address user_email", "mail em eml", "youxiang yx", "email", "email"),
    "address": ("address street address_line1 address_detail", "addr addr1 st", "dizhi xxdz", "", "street-address"),
    "city": ("city town city_name", "city cty", "chengshi cs", "", "address-level2"),
    "region": ("state province region area", "prov st rgn", "shengfen diqu", "", "address-level1"),
    "country": ("country country_code nationality", "ctry cntry", "guojia gj", "", "country"),
    "postcode": ("zip zip_code postal_code postcode", "zip pc", "youbian yb", "text number", "postal-code"),
    "id_number": ("id_card id_number passport_no", "idno ssn", "sfz zjhm", "", "off"),
    "card": ("card_number cc_number bank_card", "ccnum pan cardno", "kahao yhkh", "text tel", "cc-number"),
    "card_expiry": ("expiry cc_expiration exp_date", "exp ccexp", "yxq", "", "cc-exp"),
    "card_code": ("cvv cvc security_code", "cvv csc", "aqm", "text tel password", "cc-csc"),
    "date": ("date start_date end_date", "dt day", "riqi rq", "date text", "off"),
    "birthday": ("birthday date_of_birth birth_date", "dob bday", "shengri csrq", "date text", "bday"),
    "time": ("time start_time", "tm hr", "shijian sj", "time text", "off"),
    "password": ("password user_password password2", "pwd pass pw", "mima mm", "password", "new-password"),
    "code": ("code captcha sms_code verify_code", "otp vcode", "yzm", "text number tel", "one-time-code"),
    "coupon": ("coupon promo_code invite_code code", "promo cpn", "yhm yqm", "", "off"),
    "company": ("company company_name organization", "org co corp", "gongsi dwmc", "", "organization"),
    "tax_id": ("tax_id vat_number tax_no", "vat tin", "shuihao nsrsbh", "", "off"),
    "url": ("url website link homepage", "url href www", "wangzhi lianjie", "url text", "url"),
    "age": ("age user_age", "age yrs", "nianling nl", "number text", "off"),
    "quantity": ("quantity count number", "qty num cnt", "shuliang sl", "number", "off"),
    "amount": ("amount price money cost", "amt fee", "jine jiage", "number text", "off"),
    "number": ("number value sort weight size", "num no val", "bianhao shuzhi", "number text", "off"),
    "search": ("search keyword query", "q s kw wd", "sousuo gjc", "search text", "off"),
    "title": ("title name subject label item_name", "ttl subj nm", "biaoti mingcheng", "", "off"),
    "text": ("description content message comment remark", "desc msg txt", "neirong beizhu", "", "off"),
}


def declare(d: Draft, value: str) -> dict[str, str]:
    full, short, pinyin, types, autocomplete = _TABLE[value]
    pick = d.random.choice
    name = pick(full.split())
    match d.naming:
        case "none":
            name = ""
        case "opaque":
            name = pick(["field", "input_", "f", "el-id-"]) + str(d.random.randrange(9999))
        case "camel":
            name = name[0] + name.title().replace("_", "")[1:]
        case "short":
            name = pick(short.split())
        case "local":
            name = pick(pinyin.split()) if d.chinese else f"form[{name}]"
    typed = d.typed or (value == "password" and d.chance(0.85))
    return {
        "type": pick(types.split()) if types and typed else "text",
        "name": name,
        "id": f"{name or 'input-'}{d.random.randrange(999)}" if d.linked else "",
        "autocomplete": autocomplete if d.autocomplete else "",
    }
